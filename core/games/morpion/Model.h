#pragma once

#include "core/games/morpion/Options.h"
#include "core/games/morpion/bot/Advice.h"
#include "core/play/GridModel.h"

namespace recre::morpion {

/// A game of Morpion in progress: applies moves to a Board and signals them to the scene.
class Model : public GridModel {
    Q_OBJECT

public:
    Model(const Game& game, const Setup& setup);

    const Options& options() const { return m_options; }
    const Board& board() const { return m_board; }
    /// The index of the move that lost a recorded 3 × 3 game, if a person played it.
    std::optional<int> personsLosingMove() const;
    /// The cells to point out on a boosted seat's turn (« ange gardien »).
    std::optional<Alert> alert() const;

    GridSize size() const override { return m_board.size(); }
    int seatToMove() const override { return seatOf(m_board.toMove()); }
    BotTask think(BotLevel level) const override;
    bool offersUndo() const override { return true; }
    bool isOver() const override { return m_board.isOver(); }
    std::optional<int> winner() const override;
    std::vector<int> scores() const override { return {winner() == 0 ? 1 : 0, winner() == 1 ? 1 : 0}; }
    QStringList rows() const override { return m_board.rows(); }
    Performance performance(int seat) const override;

signals:
    void markPlaced(recre::Cell cell, recre::morpion::Mark mark);

protected:
    void reset() override { m_board = emptyBoard(); }
    bool apply(Move move) override;
    bool isDecisionPoint(int cursor) const override;

private:
    Board emptyBoard() const { return Board(m_options.rules, m_options.first); }

    Options m_options;
    Board m_board;
};

} // namespace recre::morpion
