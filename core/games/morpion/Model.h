#pragma once

#include "core/games/morpion/MarkModel.h"
#include "core/games/morpion/bot/Advice.h"

namespace recre::morpion {

/// A game of Morpion on one Board, with or without gravity.
class Model : public MarkModel {
public:
    Model(const Game& game, const Setup& setup) : MarkModel(game, setup), m_board(emptyBoard()) {}

    const Board& board() const { return m_board; }
    /// The index of the move that lost a recorded 3 × 3 game, if a person played it.
    std::optional<int> personsLosingMove() const;

    std::optional<Mark> markAt(Cell cell) const override { return m_board.at(cell); }
    Mark toMove() const override { return m_board.toMove(); }
    Reason reasonFor(Cell cell) const override { return morpion::reasonFor(m_board, cell); }
    GridSize size() const override { return m_board.size(); }
    BotTask think(BotLevel level) const override;
    std::chrono::milliseconds thinkingLimit() const override;
    bool isOver() const override { return m_board.isOver(); }
    QStringList rows() const override { return rowsOf(m_board); }

protected:
    bool place(Cell cell) override { return m_board.place(cell); }
    std::optional<Mark> winningMark() const override { return m_board.winner(); }
    std::optional<UrgentCells> urgentCells() const override { return alertFor(m_board); }
    void reset() override { m_board = emptyBoard(); }
    /// With gravity, any cell of a column stands for the one where the mark lands.
    Move normalised(Move move) const override;

private:
    Board emptyBoard() const { return Board(options().rules, options().first); }

    Board m_board;
};

} // namespace recre::morpion
