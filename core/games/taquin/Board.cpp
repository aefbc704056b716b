#include "core/games/taquin/Board.h"

#include <numeric>

namespace recre::taquin {

Board::Board(GridSize size) : m_size(size), m_tiles(size.area(), gapTile)
{
    std::iota(m_tiles.begin(), m_tiles.end() - 1, 1);
}

std::optional<Board> Board::fromTiles(GridSize size, const std::vector<int>& tiles)
{
    Board board(size);
    if (!std::ranges::is_permutation(tiles, board.m_tiles))
        return std::nullopt;
    board.m_tiles = tiles;
    return board.isSolvable() ? std::optional(board) : std::nullopt;
}

Board Board::shuffled(GridSize size, Random& random)
{
    Board board(size);
    while (board.isSolved() || !board.isSolvable())
        random.shuffle(board.m_tiles);
    return board;
}

Cell Board::placeOf(int tile) const
{
    return m_size.cellAt(static_cast<int>(std::ranges::find(m_tiles, tile) - m_tiles.begin()));
}

int Board::distance() const
{
    int steps = 0;
    for (const Cell cell : m_size.cells())
        steps += at(cell) == gapTile ? 0 : recre::manhattanDistance(cell, homeOf(at(cell)));
    return steps;
}

QStringList Board::rows() const
{
    QStringList rows(m_size.height);
    for (const Cell cell : m_size.cells())
        rows[cell.y] += (cell.x > 0 ? " " : "") + (at(cell) == gapTile ? "." : QString::number(at(cell)));
    return rows;
}

std::vector<Cell> Board::slidBy(Cell cell) const
{
    const Cell way = cell - gap();
    std::vector<Cell> cells;
    if (m_size.contains(cell) && (way.x == 0 || way.y == 0)) {
        const Cell step{std::clamp(way.x, -1, 1), std::clamp(way.y, -1, 1)};
        for (Cell next = gap(); next != cell; next = next + step)
            cells.push_back(next + step);
    }
    return cells;
}

int Board::click(Cell cell)
{
    const std::vector<Cell> cells = slidBy(cell);
    for (const Cell next : cells)
        std::swap(m_tiles[m_size.indexOf(gap())], m_tiles[m_size.indexOf(next)]);
    return static_cast<int>(cells.size());
}

/// Each slide swaps two cells and takes the gap one step, so the two counts are odd or even together.
bool Board::isSolvable() const
{
    const auto rank = [this](int tile) { return m_size.indexOf(homeOf(tile)); };
    int inversions = 0;
    for (auto tile = m_tiles.begin(); tile != m_tiles.end(); ++tile)
        inversions += static_cast<int>(
            std::count_if(m_tiles.begin(), tile, [&](int earlier) { return rank(earlier) > rank(*tile); }));
    return inversions % 2 == recre::manhattanDistance(gap(), homeOf(gapTile)) % 2;
}

} // namespace recre::taquin
