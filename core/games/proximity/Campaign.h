#pragma once

#include "core/games/proximity/Options.h"

namespace recre::proximity {

struct Puzzle {
    Options options;
    /// The length of its shortest solution.
    int minimum = 0;
};

/// Both come from levels/proximity. A puzzle keeps its number for ever, and they are in that order.
const std::vector<Puzzle>& campaign();
const std::vector<Puzzle>& lesson();
const Options& optionsOf(Part part);

} // namespace recre::proximity
