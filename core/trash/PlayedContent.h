#pragma once

#include "core/decks/Deck.h"
#include "core/games/snake/level/Level.h"
#include "core/storage/Erasure.h"

namespace recre {

/// How to recognise, in stored games, a deck or a level that is being erased. A game holds it as it was then, so it may
/// have had other words or another name. A game that is closer to one of the `others`, which stay, is left alone.
ErasedContent playedContentOf(const Deck& erased, const std::vector<Deck>& others);
ErasedContent playedContentOf(const snake::Level& erased, const std::vector<snake::Level>& others);

} // namespace recre
