#pragma once

#include "core/games/snake/CellPool.h"
#include "core/games/snake/level/Level.h"

#include <deque>

namespace recre::snake {

/// One of the level's foods. Once eaten or expired it comes back elsewhere, of the same kind.
struct PlacedFood {
    FoodKind kind = FoodKind::Apple;
    /// Where the food lies. Empty while no cell is free.
    std::optional<Cell> cell;
    /// The step at which the food appeared.
    int since = 0;
};

/// How many expired foods move in a step. AllAtOnce (rules 1) makes a step's cost grow with the amount of food.
enum class FoodExpiryMode : std::uint8_t { AllAtOnce, Staggered };

/// The food on the board of a World. No operation scans all the food.
class FoodSupply {
public:
    /// The most expired foods that FoodExpiryMode::Staggered moves in one step, oldest first.
    static constexpr int staggeredMoves = 8;

    /// Removes the foods' cells from `empty`. If no food lies on a cell of `empty`, one apple is added.
    FoodSupply(const Level& level, CellPool& empty, Random random, FoodExpiryMode turnover);

    const std::vector<PlacedFood>& placedFood() const { return m_servings; }
    std::optional<FoodKind> at(Cell cell) const;
    bool hasNoReachableFood() const { return m_waiting.size() + m_unreachableCount == m_servings.size(); }

    /// Removes the eaten food at `cell`, until restock() places it again.
    void take(Cell cell);
    /// Places the waiting foods and moves the expired ones. Adds their indices to `changed`.
    void restock(int step, CellPool& empty, std::vector<int>& changed);

private:
    struct Expiry {
        int serving;
        int since;
    };

    void place(int serving, Cell cell, int step, CellPool& empty);

    std::vector<PlacedFood> m_servings;
    Grid<int> m_servingAt;
    std::vector<int> m_waiting;
    /// How many foods lie out of reach. They stay visible, but do not count as food left.
    std::size_t m_unreachableCount = 0;
    /// How many of the waiting foods have already been reported as changed.
    std::size_t m_reported = 0;
    /// The foods due to expire, oldest first, as all foods last equally long.
    std::deque<Expiry> m_expiries;
    std::optional<int> m_lifetime;
    int m_movesPerStep;
    Random m_random;
};

} // namespace recre::snake
