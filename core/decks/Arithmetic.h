#pragma once

#include "core/decks/Deck.h"

namespace recre {

/// The pairs of a built-in deck of sums, each with its question first. Empty for any other deck. Seeds and stored
/// answers refer to them by position, so their order may never change.
std::vector<FacePair> arithmeticPairs(const Deck& deck);

} // namespace recre
