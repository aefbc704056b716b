#pragma once

#include "core/games/morpion/bot/engine/Moves.h"

namespace recre::morpion::engine {

/// The history heuristic: Search records which squares refute the opponent's moves, since they often will again.
class History {
public:
    int bonus(Side side, Square square) const { return m_merits[side][square] / meritPerRank; }

    /// Rewards the last move of `tried`, which caused a cut-off, and penalises the others. Deep searches weigh most.
    void learn(Side side, std::span<const RankedMove> tried, Depth depth)
    {
        const int percent = std::min(3 * depth / onePly, 20);
        for (const RankedMove& move : tried) {
            int& merit = m_merits[side][move.square];
            merit += ((&move == &tried.back() ? maxMerit : -maxMerit) - merit) * percent / 100;
        }
    }

private:
    static constexpr int meritPerRank = 8;
    static constexpr int maxMerit = 2 * rankUnit * meritPerRank;

    PerSide<PerSquare<int>> m_merits;
};

} // namespace recre::morpion::engine
