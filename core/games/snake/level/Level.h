#pragma once

#include "core/play/Grid.h"

#include <QString>

#include <optional>

namespace recre::snake {

enum class FoodKind : std::uint8_t { Apple, Golden, Shrinking, Slowing, Digging };

inline constexpr std::array allFoodKinds{FoodKind::Apple, FoodKind::Golden, FoodKind::Shrinking, FoodKind::Slowing,
                                         FoodKind::Digging};

constexpr int pointsOf(FoodKind kind)
{
    return kind == FoodKind::Golden ? 3 : 1;
}

struct Food {
    Cell cell;
    FoodKind kind = FoodKind::Apple;

    friend bool operator==(const Food&, const Food&) = default;
};

/// Where a snake begins.
struct Start {
    /// Tail first; each cell touches the next by a side.
    std::vector<Cell> body;
    Direction heading = Direction::Right;

    friend bool operator==(const Start&, const Start&) = default;
};

/// Two linked cells. A snake that enters one comes out of the other, still heading the same way.
struct Portal {
    Cell first;
    Cell second;

    friend bool operator==(const Portal&, const Portal&) = default;
};

/// Each food eaten takes `step` ms off the delay, down to `floor` ms.
struct SpeedUp {
    int step = 5;
    int floor = 80;

    friend bool operator==(const SpeedUp&, const SpeedUp&) = default;
};

/// A Snake level as it is played. A level is "sound" when every cell is inside the grid, there is at least one snake,
/// and no cell holds two things, except that food or a snake may lie on ice.
struct Level {
    static constexpr int minSide = 2;
    static constexpr int maxSide = 500;
    static constexpr int minDelay = 10;
    static constexpr int maxDelay = 5000;

    GridSize size{20, 15};
    /// Milliseconds between steps.
    int delay = 200;
    std::vector<Cell> walls;
    std::vector<Food> food;
    /// One to four snakes. A game with fewer seats uses the first ones.
    std::vector<Start> snakes;

    QString name;
    std::vector<Cell> ice;
    std::vector<Portal> portals;
    bool wrap = false;
    std::optional<SpeedUp> speedUp;
    /// Steps after which a food moves elsewhere.
    std::optional<int> foodLifetime;
    /// The score that wins the level.
    std::optional<int> goal;
    /// The most steps in which reaching the goal earns three stars.
    std::optional<int> par;

    friend bool operator==(const Level&, const Level&) = default;
};

} // namespace recre::snake
