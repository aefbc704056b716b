#pragma once

#include "core/games/proximity/Options.h"

namespace recre::proximity {

struct Puzzle {
    Options options;
    /// The length of the shortest solution.
    int minimum = 0;
};

/// The campaign's puzzles, sorted by a number that never changes. Read from levels/proximity, as is lesson().
const std::vector<Puzzle>& campaign();
const std::vector<Puzzle>& lesson();
const Options& optionsOf(Part part);

} // namespace recre::proximity
