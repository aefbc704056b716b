#include "core/games/proximity/Board.h"

namespace recre::proximity {

std::vector<Cell> Shape::flippedBy(Cell cell) const
{
    std::vector<Cell> cells{cell};
    for (const Direction direction : allDirections) {
        if (const Cell neighbour = cell + offset(direction); size.contains(neighbour))
            cells.push_back(neighbour);
    }
    if (specialCorner && cell == Cell{0, 0})
        cells.push_back({1, 1});
    return cells;
}

Tiles Shape::mask(Cell cell) const
{
    Tiles tiles;
    for (const Cell flipped : flippedBy(cell))
        tiles.set(size.indexOf(flipped));
    return tiles;
}

Tiles Shape::row(int y) const
{
    return Tiles((1U << size.width) - 1) << size.indexOf({0, y});
}

std::vector<Cell> Shape::cellsOf(const Tiles& tiles) const
{
    std::vector<Cell> cells;
    for (const Cell cell : size.cells()) {
        if (tiles[size.indexOf(cell)])
            cells.push_back(cell);
    }
    return cells;
}

std::optional<Board> Board::fromRows(const QStringList& rows, bool specialCorner)
{
    const auto isSide = [](qsizetype length) { return length >= minSide && length <= maxSide; };
    if (!isSide(rows.size()) || !isSide(rows[0].size()))
        return std::nullopt;
    const GridSize size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    Tiles light;
    for (const Cell cell : size.cells()) {
        const QString& row = rows[cell.y];
        if (row.size() != size.width || (row[cell.x] != '0' && row[cell.x] != '1'))
            return std::nullopt;
        light[size.indexOf(cell)] = row[cell.x] == '1';
    }
    return Board({size, specialCorner}, light);
}

QStringList Board::rows() const
{
    QStringList rows(size().height);
    for (const Cell cell : size().cells())
        rows[cell.y] += at(cell) == Side::Light ? '1' : '0';
    return rows;
}

bool Board::click(Cell cell)
{
    if (!size().contains(cell))
        return false;
    m_light ^= m_shape.mask(cell);
    return true;
}

} // namespace recre::proximity
