#pragma once

#include "core/play/Grid.h"

#include <QStringList>

#include <optional>

namespace recre::morpion {

/// Also the number of the seat that plays it.
enum class Mark : std::uint8_t { Cross, Nought };

constexpr Mark other(Mark mark)
{
    return mark == Mark::Cross ? Mark::Nought : Mark::Cross;
}

constexpr int seatOf(Mark mark)
{
    return static_cast<int>(mark);
}

/// The four ways in which a line can run.
inline constexpr std::array<Cell, 4> lineSteps{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

struct Rules {
    GridSize size{3, 3};
    /// How many marks in a row win.
    int line = 3;
    /// A longer run does not.
    bool exact = false;

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// The two ends of a row of like marks.
struct Run {
    Cell from;
    Cell to;

    int length() const { return 1 + std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)); }
};

class Board {
public:
    explicit Board(Rules rules = {}, Mark first = Mark::Cross);

    const Rules& rules() const { return m_rules; }
    GridSize size() const { return m_rules.size; }
    std::optional<Mark> at(Cell cell) const { return m_marks[cell]; }
    Mark toMove() const { return m_toMove; }
    std::vector<Cell> freeCells() const;
    std::vector<Cell> cellsOf(Mark mark) const;
    /// The free cells on which `mark` would win at once.
    std::vector<Cell> winningCells(Mark mark) const;

    bool isOver() const { return m_over; }
    bool isFull() const { return m_freeCount == 0; }
    std::optional<Mark> winner() const { return m_winningRun ? at(m_winningRun->from) : std::nullopt; }
    std::optional<Run> winningRun() const { return m_winningRun; }
    QStringList rows() const;

    /// False for a cell that is taken or outside, and once the game is over.
    bool place(Cell cell);
    /// No legal move: it lets an analysis ask what the other side threatens.
    void pass() { m_toMove = other(m_toMove); }

private:
    bool holds(Cell cell, Mark mark) const { return m_marks.contains(cell) && m_marks[cell] == mark; }
    std::vector<Cell> cellsWith(std::optional<Mark> mark) const;
    std::optional<Run> winThrough(Cell cell, Mark mark) const;
    bool canStillWin(Mark mark) const;
    bool canComplete(Mark mark, Cell start, Cell step, int movesLeft) const;

    Rules m_rules;
    Grid<std::optional<Mark>> m_marks;
    Mark m_toMove;
    int m_freeCount;
    std::optional<Run> m_winningRun;
    bool m_over = false;
};

} // namespace recre::morpion
