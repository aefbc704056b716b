#pragma once

#include "core/games/morpion/MarkModel.h"
#include "core/games/morpion/bot/NestedAdvice.h"
#include "core/games/morpion/bot/NestedBot.h"

namespace recre::morpion {

/// A game of « Super-morpion ».
class NestedModel : public MarkModel {
public:
    NestedModel(const Game& game, const Setup& setup) : MarkModel(game, setup), m_board(options().first) {}

    const NestedBoard& board() const { return m_board; }

    std::optional<Mark> markAt(Cell cell) const override { return m_board.at(cell); }
    Mark toMove() const override { return m_board.toMove(); }
    Reason reasonFor(Cell cell) const override { return morpion::reasonFor(m_board, cell); }
    GridSize size() const override { return NestedBoard::size(); }
    bool isOver() const override { return m_board.isOver(); }
    QStringList rows() const override { return rowsOf(m_board); }

    BotTask think(BotLevel level) const override
    {
        return [board = m_board, level, random = botRandom()](const Cancellation& cancellation) {
            return Move(chooseMove(board, level, random, cancellation));
        };
    }

protected:
    bool place(Cell cell) override { return m_board.place(cell); }
    std::optional<Mark> winningMark() const override { return m_board.winner(); }
    std::optional<UrgentCells> urgentCells() const override { return alertFor(m_board); }
    void reset() override { m_board = NestedBoard(options().first); }

private:
    NestedBoard m_board;
};

} // namespace recre::morpion
