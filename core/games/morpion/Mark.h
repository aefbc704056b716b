#pragma once

#include "core/play/Grid.h"

#include <QStringList>

#include <cstdlib>

namespace recre::morpion {

/// A player's symbol. The value is also the number of that player's seat.
enum class Mark : std::uint8_t { Cross, Nought };

constexpr Mark other(Mark mark)
{
    return mark == Mark::Cross ? Mark::Nought : Mark::Cross;
}

constexpr int seatOf(Mark mark)
{
    return static_cast<int>(mark);
}

constexpr Mark markOf(int seat)
{
    return static_cast<Mark>(seat);
}

/// The two ends of a row of identical marks.
struct MarkRow {
    Cell from;
    Cell to;

    int length() const { return 1 + std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)); }

    std::vector<Cell> cells() const
    {
        const Cell step{std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
        std::vector<Cell> cells{from};
        while (cells.back() != to)
            cells.push_back(cells.back() + step);
        return cells;
    }
};

/// A Board or a NestedBoard as lines of `X`, `O` and `.`.
QStringList rowsOf(const auto& board)
{
    QStringList rows(board.size().height);
    for (const Cell cell : board.size().cells())
        rows[cell.y] += !board.at(cell) ? '.' : board.at(cell) == Mark::Cross ? 'X' : 'O';
    return rows;
}

} // namespace recre::morpion
