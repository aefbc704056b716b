#pragma once

#include "core/games/snake/bot/filler/BodyPath.h"
#include "core/games/snake/bot/filler/FoodMap.h"

#include <optional>

namespace recre::snake {

enum class FoodPolicy : std::uint8_t { AvoidFood, AllowFood };

/// The shortest route that makes a snake safe (BodyPath::stepsUntilSafe() is 0). The route may go against the lanes,
/// but does not start with the cell `behind` the head. Empty when a bounded search finds none. `bodyPath` is restored.
std::optional<Route> findEntryRoute(BodyPath& bodyPath, CellIndex behind, const FoodMap& foodMap,
                                    FoodPolicy foodPolicy);

} // namespace recre::snake
