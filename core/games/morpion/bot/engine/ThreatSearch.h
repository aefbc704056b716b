#pragma once

#include "core/games/morpion/bot/engine/Board.h"
#include "core/games/morpion/bot/engine/BudgetTracker.h"

namespace recre::morpion::engine {

/// The outcome that the threats on the board make certain without any search, `ply` moves from the root.
std::optional<Score> plainOutcome(const Board& board, int ply);

/// Looks for a victory by continuous fours (VCF). Each four leaves a single reply, so it sees far at little cost.
class ThreatSearch {
public:
    ThreatSearch(Board& board, BudgetTracker& meter) : m_board(board), m_meter(meter) {}

    /// The score of a forced win for the side to move, if one is found. A win that is found is certain.
    std::optional<Score> findWin(int ply) { return attack(ply, maxFours, Square::None); }

private:
    static constexpr int maxFours = 12;

    std::optional<Score> attack(int ply, int foursLeft, Square lastFour);
    std::optional<Score> playFour(Square four, int ply, int foursLeft);
    bool followsFrom(Square four, Square lastFour) const;

    Board& m_board;
    BudgetTracker& m_meter;
};

} // namespace recre::morpion::engine
