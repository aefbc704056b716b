#pragma once

#include "core/games/proximity/Options.h"
#include "core/games/proximity/Solver.h"
#include "core/play/Random.h"

namespace recre::proximity {

/// The starting board: solvable, and unsolved except in the lesson's Part::Trial. Throws a UserError for any other
/// Options::tiles that are solved, or have no solution.
Board deal(const Options& options, const Solver& solver, Random random);

} // namespace recre::proximity
