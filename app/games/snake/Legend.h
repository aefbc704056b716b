#pragma once

#include "app/games/frontend/Commentary.h"
#include "core/games/snake/level/Level.h"

namespace recre::snake {

class Legend {
    Q_DECLARE_TR_FUNCTIONS(Legend)

public:
    /// A picture and a few words for each extension that the level uses.
    static std::vector<LegendEntry> of(const Level& level);
    static QString effectOf(FoodKind kind);
};

} // namespace recre::snake
