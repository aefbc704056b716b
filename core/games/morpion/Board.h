#pragma once

#include "core/play/Grid.h"

#include <QStringList>

#include <optional>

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

/// The four ways in which a line can run.
inline constexpr std::array<Cell, 4> lineSteps{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

struct Rules {
    GridSize size{3, 3};
    /// How many marks in a row win.
    int line = 3;
    /// Whether a run longer than `line` fails to win.
    bool exact = false;

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// The two ends of a row of identical marks.
struct Run {
    Cell from;
    Cell to;

    int length() const { return 1 + std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)); }
};

/// The rules of Morpion: the marks, the turn and the winner. Owned by Model; the bots analyse copies.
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

    /// Plays `cell` for the side to move. False for a cell that is taken or outside, and once the game is over.
    bool place(Cell cell);
    /// Skips a turn, so that an analysis can ask what the other side threatens. Not a legal move.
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
