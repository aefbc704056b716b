#pragma once

#include "app/kit/services/Services.h"
#include "core/games/memory/Deck.h"
#include "core/play/Record.h"

namespace recre::memory {

/// Where the player's own decks are kept.
QString decksFolder(const Services& services);

/// The fullest, then the squarest, table that is no larger than `wanted` and that the deck can fill.
GridSize shrunkFor(const Deck& deck, GridSize wanted);

/// `last` with another deck, on a table that suits that deck. The same deck keeps its table.
Setup withDeck(const Setup& last, const Deck& deck);

} // namespace recre::memory
