#include "core/games/morpion/Board.h"

namespace recre::morpion {

Board::Board(Rules rules, Mark first)
    : m_rules(rules), m_marks(rules.size), m_toMove(first), m_freeCount(rules.size.area())
{
}

std::vector<Cell> Board::freeCells() const
{
    return cellsWith(std::nullopt);
}

std::vector<Cell> Board::cellsOf(Mark mark) const
{
    return cellsWith(mark);
}

std::optional<Cell> Board::landing(int column) const
{
    for (Cell cell{column, size().height - 1}; m_marks.contains(cell); --cell.y) {
        if (!at(cell))
            return cell;
    }
    return std::nullopt;
}

bool Board::isPlayable(Cell cell) const
{
    return m_marks.contains(cell) && !at(cell) && (!m_rules.gravity || landing(cell.x) == cell);
}

std::vector<Cell> Board::playableCells() const
{
    std::vector<Cell> cells = freeCells();
    std::erase_if(cells, [this](Cell cell) { return !isPlayable(cell); });
    return cells;
}

std::vector<Cell> Board::completingCells(Mark mark) const
{
    std::vector<Cell> cells = freeCells();
    std::erase_if(cells, [&](Cell cell) { return !winThrough(cell, mark); });
    return cells;
}

std::vector<Cell> Board::winningCells(Mark mark) const
{
    std::vector<Cell> cells = completingCells(mark);
    std::erase_if(cells, [this](Cell cell) { return !isPlayable(cell); });
    return cells;
}

bool Board::place(Cell cell)
{
    if (m_over || !isPlayable(cell))
        return false;
    m_marks[cell] = m_toMove;
    --m_freeCount;
    m_winningRun = winThrough(cell, m_toMove);
    m_toMove = other(m_toMove);

    // The classic grid and falling marks never end in an early draw, because everybody knows those games that way.
    const bool isPlayedOut = size() == Rules{}.size || m_rules.gravity;
    m_over = m_winningRun || isFull() || (!isPlayedOut && !canStillWin(Mark::Cross) && !canStillWin(Mark::Nought));
    return true;
}

std::vector<Cell> Board::cellsWith(std::optional<Mark> mark) const
{
    std::vector<Cell> cells;
    for (const Cell cell : size().cells()) {
        if (at(cell) == mark)
            cells.push_back(cell);
    }
    return cells;
}

std::optional<MarkRow> Board::winThrough(Cell cell, Mark mark) const
{
    for (const Cell step : lineSteps) {
        MarkRow run{cell, cell};
        while (holds(run.from - step, mark))
            run.from = run.from - step;
        while (holds(run.to + step, mark))
            run.to = run.to + step;
        if (m_rules.exact ? run.length() == m_rules.line : run.length() >= m_rules.line)
            return run;
    }
    return std::nullopt;
}

bool Board::canStillWin(Mark mark) const
{
    const int movesLeft = (m_freeCount + (mark == m_toMove ? 1 : 0)) / 2;
    for (const Cell start : size().cells()) {
        if (std::ranges::any_of(lineSteps, [&](Cell step) { return canComplete(mark, start, step, movesLeft); }))
            return true;
    }
    return false;
}

bool Board::canComplete(Mark mark, Cell start, Cell step, int movesLeft) const
{
    if (m_rules.exact && (holds(start - step, mark) || holds(start + step * m_rules.line, mark)))
        return false;
    for (int i = 0; i < m_rules.line; ++i) {
        const Cell cell = start + step * i;
        if (!m_marks.contains(cell) || at(cell) == other(mark) || (!at(cell) && --movesLeft < 0))
            return false;
    }
    return true;
}

} // namespace recre::morpion
