#pragma once

#include "core/games/proximity/Chase.h"
#include "core/games/proximity/Options.h"
#include "core/play/GridModel.h"

namespace recre::proximity {

/// A game of Proximity in progress: applies clicks to a Board, and gives the scene its hints and lesson state.
class Model : public GridModel {
    Q_OBJECT

public:
    Model(const Game& game, const Setup& setup);

    const Options& options() const { return m_options; }
    const Board& board() const { return m_board; }
    const Solver& solver() const { return m_solver; }
    /// The fewest clicks that solve the deal: three stars.
    int minimum() const { return m_minimum; }
    /// The clicks of a faultless chase, towards whichever side takes longer: two stars.
    int twoStarClicks() const;
    /// The clicks of a shortest solution from the present board, top first.
    std::vector<Cell> solution() const;
    /// The next click by the row-by-row method, towards the side that the player has been making.
    ChaseStep chaseStep() const;
    /// The links of the top tiles that the method asks for now, and of those clicked since the last row was reached.
    /// Link::bottom is empty during a trial.
    std::vector<Link> links() const;
    /// Whether the lesson's trial is under way: the grid starts solved, and cannot be won before a top tile has been
    /// chased down to the last row.
    bool isInTrial() const { return m_isInTrial; }

    GridSize size() const override { return m_board.size(); }

    BotTask think(BotLevel level) const override;
    bool offersUndo() const override { return true; }
    bool isOver() const override { return m_board.isSolved() && !m_isInTrial; }
    std::optional<int> winner() const override { return isOver() ? std::optional(0) : std::nullopt; }
    std::vector<int> scores() const override { return {cursor()}; }
    QStringList rows() const override { return m_board.rows(); }
    Performance performance(int seat) const override;
    std::optional<StarScale> starScale() const override;
    std::chrono::nanoseconds moveDuration() const override { return std::chrono::milliseconds(400); }

signals:
    void tilesFlipped(const std::vector<recre::Cell>& cells);

protected:
    void reset() override;
    bool apply(Move move) override;
    bool isDecisionPoint(int /*cursor*/) const override { return true; }

private:
    std::optional<Side> uniformTopRow() const;

    Options m_options;
    Solver m_solver;
    Board m_deal;
    Board m_board;
    int m_minimum;
    /// Computed on first use, since most models are only loaded.
    mutable std::optional<int> m_twoStarClicks;
    /// The side that the player aims for, known once the top row has been made uniform.
    std::optional<Side> m_chasedSide;
    bool m_isInTrial;
    /// The top-row tiles clicked an odd number of times since the last row was reached.
    Tiles m_clickedOnTop;
};

} // namespace recre::proximity
