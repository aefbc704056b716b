#pragma once

#include "app/games/frontend/GameTexts.h"
#include "core/games/snake/level/Level.h"

namespace recre::snake {

/// Explains the special food, ground and rules of a Snake level, for SnakeTexts.
class Legend {
    Q_DECLARE_TR_FUNCTIONS(Legend)

public:
    /// A picture and a few words for each special feature that the level uses.
    static std::vector<LegendEntry> of(const Level& level);
    static QString effectOf(FoodKind kind);
};

} // namespace recre::snake
