#pragma once

#include "core/games/proximity/Options.h"
#include "core/games/proximity/Solver.h"
#include "core/play/Random.h"

namespace recre::proximity {

/// A board that can be solved, and is not solved yet, but for the clean grid of the lesson's trial. Throws a UserError
/// for other designed tiles that are solved, or have no solution.
Board deal(const Options& options, const Solver& solver, Random random);

} // namespace recre::proximity
