#include "core/games/morpion/NestedBoard.h"

namespace recre::morpion {
namespace {

std::optional<Mark> holderOf(int square, Squares crosses, Squares noughts)
{
    if (((crosses | noughts) & squareBit(square)) == 0)
        return std::nullopt;
    return (crosses & squareBit(square)) != 0 ? Mark::Cross : Mark::Nought;
}

} // namespace

std::optional<Mark> NestedBoard::at(Cell cell) const
{
    const auto [board, square] = Place::of(cell);
    return holderOf(square, marks(Mark::Cross, board), marks(Mark::Nought, board));
}

std::optional<Mark> NestedBoard::ownerOf(int board) const
{
    return holderOf(board, boardsWonBy(Mark::Cross), boardsWonBy(Mark::Nought));
}

bool NestedBoard::isPlayable(Cell cell) const
{
    return size().contains(cell) && (m_playable & squareBit(Place::of(cell).board)) != 0 && !at(cell);
}

std::vector<Cell> NestedBoard::playableCells() const
{
    std::vector<Cell> cells;
    forEachMove([&cells](Place move) { cells.push_back(move.cell()); });
    return cells;
}

std::optional<MarkRow> NestedBoard::winningRun() const
{
    for (const Squares row : rowsOfThree) {
        if ((boardsWonBy(other(m_toMove)) & row) == row)
            return MarkRow{threeByThree.cellAt(std::countr_zero(row)), threeByThree.cellAt(15 - std::countl_zero(row))};
    }
    return std::nullopt;
}

bool NestedBoard::place(Cell cell)
{
    if (!isPlayable(cell))
        return false;
    *this = after(Place::of(cell));
    return true;
}

} // namespace recre::morpion
