#pragma once

#include "core/games/snake/bot/filler/BodyPath.h"
#include "core/games/snake/bot/filler/FoodMap.h"

#include <optional>

namespace recre::snake {

enum class Diet : std::uint8_t { Fasting, Eating };

/// The shortest route after which a snake that does not fit the streets is safe on them. It may go against the traffic,
/// but does not start with the cell `behind` the head. Nullopt when a bounded search finds none. `trail` comes back as
/// it was.
std::optional<Route> findEntryRoute(BodyPath& bodyPath, Spot behind, const FoodMap& foodMap, Diet diet);

} // namespace recre::snake
