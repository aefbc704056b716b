#pragma once

#include "core/play/Random.h"
#include "core/proximity/Options.h"
#include "core/proximity/Solver.h"

namespace recre::proximity {

/// A board that can be solved, and is not solved yet. Throws a Refusal for designed tiles that are solved, or
/// have no solution.
Board deal(const Options& options, const Solver& solver, Random random);

} // namespace recre::proximity
