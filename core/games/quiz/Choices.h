#pragma once

#include "core/decks/Deck.h"

#include <span>

namespace recre::quiz {

inline constexpr int choiceCount = 4;

/// Every answer that the pairs give to the question of `pair`, its own first.
std::vector<Face> rightAnswers(std::span<const FacePair> pairs, int pair);

/// The answer of `pair`, and up to three wrong ones of the deck that resemble it, shuffled.
std::vector<Face> choicesFor(std::span<const FacePair> pairs, int pair, Random random);

} // namespace recre::quiz
