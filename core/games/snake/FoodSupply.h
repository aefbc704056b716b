#pragma once

#include "core/games/snake/CellPool.h"
#include "core/games/snake/level/Level.h"

#include <deque>

namespace recre::snake {

/// One of the level's foods. Once eaten or expired it comes back elsewhere, of the same kind.
struct Serving {
    FoodKind kind = FoodKind::Apple;
    /// Empty while no cell is free for it.
    std::optional<Cell> cell;
    /// The step at which it appeared.
    int since = 0;
};

/// How expired foods move. All at once, as in rules 1, makes a step cost as much as there is food.
enum class Turnover : std::uint8_t { AllAtOnce, Staggered };

/// The food on the board. No operation looks through all of it.
class FoodSupply {
public:
    /// A staggered turnover moves no more foods in one step, the oldest first.
    static constexpr int staggeredMoves = 8;

    /// Takes the foods' cells out of `empty`. A level with no food on such a cell gets one more apple.
    FoodSupply(const Level& level, CellPool& empty, Random random, Turnover turnover);

    const std::vector<Serving>& servings() const { return m_servings; }
    std::optional<FoodKind> at(Cell cell) const;
    bool isBare() const { return m_waiting.size() + m_stranded == m_servings.size(); }

    /// The food is eaten, and waits for restock().
    void take(Cell cell);
    /// Places the waiting foods and moves the expired ones. Adds their indices to `changed`.
    void restock(int step, CellPool& empty, std::vector<int>& changed);

private:
    struct Expiry {
        int serving;
        int since;
    };

    void place(int serving, Cell cell, int step, CellPool& empty);

    std::vector<Serving> m_servings;
    Grid<int> m_servingAt;
    std::vector<int> m_waiting;
    /// How many foods lie out of reach. They stay on show, and count for nothing.
    std::size_t m_stranded = 0;
    /// How many of the waiting foods have already been reported as changed.
    std::size_t m_reported = 0;
    /// Oldest first, as all foods last equally long.
    std::deque<Expiry> m_expiries;
    std::optional<int> m_lifetime;
    int m_movesPerStep;
    Random m_random;
};

} // namespace recre::snake
