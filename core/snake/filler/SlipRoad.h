#pragma once

#include "core/snake/filler/Larder.h"
#include "core/snake/filler/Trail.h"

#include <optional>

namespace recre::snake {

enum class Diet : std::uint8_t { Fasting, Eating };

/// The shortest route, in any direction but through the cell `behind` the head, after which a snake that does not fit
/// the streets is safe on them. Nullopt when a bounded search finds none. `trail` comes back as it was.
std::optional<Route> findSlipRoad(Trail& trail, Spot behind, const Larder& larder, Diet diet);

} // namespace recre::snake
