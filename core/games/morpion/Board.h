#pragma once

#include "core/games/morpion/Mark.h"

namespace recre::morpion {

/// The four ways in which a line can run.
inline constexpr std::array<Cell, 4> lineSteps{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

struct Rules {
    GridSize size{3, 3};
    /// How many marks in a row win.
    int line = 3;
    /// Whether a run longer than `line` fails to win.
    bool exact = false;
    /// Whether a mark falls to the lowest free cell of its column.
    bool gravity = false;

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// « Quatre en ligne ».
inline constexpr Rules fallingFour{.size = {7, 6}, .line = 4, .gravity = true};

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
    /// Where a mark dropped in that column stops. Empty if the column is full.
    std::optional<Cell> landing(int column) const;
    /// Whether `cell` is free and, with gravity, has no free cell below it.
    bool isPlayable(Cell cell) const;
    std::vector<Cell> playableCells() const;
    /// The free cells that would give `mark` a winning row, playable or not.
    std::vector<Cell> completingCells(Mark mark) const;
    /// The playable cells on which `mark` would win at once.
    std::vector<Cell> winningCells(Mark mark) const;
    /// Whether the other mark would have won on that taken cell.
    bool blocks(Cell cell) const { return winThrough(cell, other(at(cell).value())).has_value(); }

    bool isOver() const { return m_over; }
    bool isFull() const { return m_freeCount == 0; }
    std::optional<Mark> winner() const { return m_winningRun ? at(m_winningRun->from) : std::nullopt; }
    std::optional<MarkRow> winningRun() const { return m_winningRun; }

    /// Plays `cell` for the side to move. False for a cell that is not playable, and once the game is over.
    bool place(Cell cell);
    /// Skips a turn, so that an analysis can ask what the other side threatens. Not a legal move.
    void pass() { m_toMove = other(m_toMove); }

private:
    bool holds(Cell cell, Mark mark) const { return m_marks.contains(cell) && m_marks[cell] == mark; }
    std::vector<Cell> cellsWith(std::optional<Mark> mark) const;
    std::optional<MarkRow> winThrough(Cell cell, Mark mark) const;
    bool canStillWin(Mark mark) const;
    bool canComplete(Mark mark, Cell start, Cell step, int movesLeft) const;

    Rules m_rules;
    Grid<std::optional<Mark>> m_marks;
    Mark m_toMove;
    int m_freeCount;
    std::optional<MarkRow> m_winningRun;
    bool m_over = false;
};

} // namespace recre::morpion
