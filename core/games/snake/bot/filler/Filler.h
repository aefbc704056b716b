#pragma once

#include "core/games/snake/bot/filler/Planner.h"

#include <deque>
#include <memory>
#include <optional>
#include <span>

namespace recre::snake {

/// Steers a lone snake until it fills an open board, for the expert Bot. Once the body lies on a cycle through every
/// cell (see OneWayGrid) it stays on one, and so cannot lose. The same positions always give the same steps.
class Filler {
public:
    /// On larger boards a decision would take too long for one frame.
    static constexpr int maxArea = 80 * 40;

    /// Whether an open board of that size has a cycle through every cell, and is not too large.
    static bool suits(GridSize size);

    /// Requires suits(size).
    explicit Filler(GridSize size);

    /// The step to take now; `body` is tail first, and `food` lies on free cells. The plan is kept from one call to the
    /// next, and made again when the position is not the expected one. Nullopt when there is no food, or no way to
    /// safety was found.
    std::optional<Direction> next(const std::deque<Cell>& body, Direction heading, std::span<const Cell> food);

private:
    bool expected(const std::deque<Cell>& body, CellIndex behind, const std::vector<CellIndex>& food) const;
    void replan(const std::deque<Cell>& body, CellIndex behind);
    CellIndex takeStep();

    GridSize m_size;
    /// Every lane layout of the board. Shared, so that BodyPath's pointer stays valid when the Filler is copied.
    std::vector<std::shared_ptr<const OneWayGrid>> m_laneLayouts;
    FoodMap m_foodMap;
    Planner m_planner;
    /// The snake as it will be after the last step given; empty when there is no plan.
    std::optional<BodyPath> m_bodyPath;
    /// The steps left before the snake is safe.
    Route m_entryRoute;
};

} // namespace recre::snake
