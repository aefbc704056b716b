#include "core/games/snake/bot/filler/OneWayGrid.h"

#include <algorithm>

namespace recre::snake {

namespace {

/// Computes the lanes clockwise on a board of even width, then flips them to suit the real board.
class Layout {
public:
    Layout(GridSize board, Rotation rotation, WideBlocks wide)
        : m_board(board), m_transposed(board.width % 2 != 0), m_upsideDown(wide == WideBlocks::First),
          // Each flip reverses the rotation.
          m_mirrored((m_transposed != m_upsideDown) == (rotation == Rotation::Clockwise)),
          m_size(m_transposed ? GridSize{board.height, board.width} : board),
          m_blocks{m_size.width / 2, m_size.height / 2}
    {
    }

    GridSize size() const { return m_size; }

    CellIndex spotOf(Cell cell) const
    {
        if (!m_size.contains(cell))
            return nowhere;
        const int x = m_mirrored ? m_size.width - 1 - cell.x : cell.x;
        const int y = m_upsideDown ? m_size.height - 1 - cell.y : cell.y;
        return m_board.indexOf(m_transposed ? Cell{y, x} : Cell{x, y});
    }

    Pivot blockOf(Cell cell) const { return m_blocks.indexOf({cell.x / 2, blockRow(cell)}); }

    Pivot cornerOf(Cell cell) const
    {
        const Cell corner{(cell.x + 1) / 2, (cell.y + 1) / 2};
        const bool onRim = corner.x == 0 || corner.y == 0 || !m_blocks.contains(corner);
        return m_blocks.area() + (onRim ? 0 : m_blocks.indexOf(corner));
    }

    std::array<Lane, 2> lanesFrom(Cell cell) const
    {
        const Cell ahead = offset(wayRound(cell));
        const Cell outward{ahead.y, -ahead.x};
        const Cell next = cell + ahead;
        if (!m_size.contains(cell + outward) || isInOddRow(cell) || isInOddRow(next))
            return {Lane{.to = spotOf(next)}, Lane{}};
        const CellIndex oncoming = spotOf(next + outward);
        return {Lane{spotOf(next), cornerOf(next), oncoming},
                Lane{spotOf(cell + outward), blockOf(cell + outward), oncoming}};
    }

private:
    int blockRow(Cell cell) const { return std::min(cell.y / 2, m_blocks.height - 1); }
    bool isInOddRow(Cell cell) const { return cell.y == 2 * m_blocks.height; }

    Direction wayRound(Cell cell) const
    {
        const int row = blockRow(cell);
        const int bottom = row == m_blocks.height - 1 ? m_size.height - 1 : 2 * row + 1;
        if (cell.x % 2 == 0)
            return cell.y == 2 * row ? Direction::Right : Direction::Up;
        return cell.y == bottom ? Direction::Left : Direction::Down;
    }

    GridSize m_board;
    bool m_transposed;
    bool m_upsideDown;
    bool m_mirrored;
    GridSize m_size;
    GridSize m_blocks;
};

} // namespace

OneWayGrid::OneWayGrid(GridSize size, Rotation rotation, WideBlocks wide) : m_size(size), m_places(size.area())
{
    const Layout layout(size, rotation, wide);
    for (const Cell cell : layout.size().cells()) {
        Place& place = m_places[layout.spotOf(cell)];
        place.lanes = layout.lanesFrom(cell);
        place.pivots = {layout.blockOf(cell), layout.cornerOf(cell)};
        std::ranges::transform(allDirections, place.neighbours.begin(),
                               [&](Direction direction) { return layout.spotOf(cell + offset(direction)); });
    }
}

const Lane* OneWayGrid::lane(CellIndex from, CellIndex to) const
{
    const auto& lanes = lanesFrom(from);
    const auto found = std::ranges::find(lanes, to, &Lane::to);
    return found == lanes.end() ? nullptr : &*found;
}

} // namespace recre::snake
