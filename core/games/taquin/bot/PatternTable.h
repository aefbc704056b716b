#pragma once

#include "core/games/taquin/bot/Slots.h"
#include "core/play/Cancellation.h"

namespace recre::taquin {

/// The slots of a group's tiles, `bitsPerSlot` each, with the first tile in the lowest bits.
/// As an index it wastes half of a table, but a slide updates it with a single exclusive or.
using Placement = std::uint32_t;

/// For each placement of a group of tiles, the fewest slides of those tiles that bring them home.
/// The other tiles slide for free, so the tables of separate groups add up to a lower bound (Korf and Felner, 2002).
using PatternTable = std::vector<std::uint8_t>;

/// The table of `group`, built on first use and then cached. Null if cancelled first. Thread-safe.
std::shared_ptr<const PatternTable> patternTable(SlotSet frame, SlotSet group, const Cancellation& cancellation);

} // namespace recre::taquin
