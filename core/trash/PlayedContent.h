#pragma once

#include "core/decks/Deck.h"
#include "core/games/snake/level/Level.h"
#include "core/storage/Erasure.h"

namespace recre {

/// Tells Storage::erase() how to recognise the `erased` deck or level in stored games, whose copy may have older words
/// or an older name. A game whose copy is at least as similar to one of the `others`, which are kept, is not matched.
ErasedContent playedContentOf(const Deck& erased, const std::vector<Deck>& others);
ErasedContent playedContentOf(const snake::Level& erased, const std::vector<snake::Level>& others);

} // namespace recre
