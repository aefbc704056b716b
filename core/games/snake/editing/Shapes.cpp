#include "core/games/snake/editing/Shapes.h"

#include <algorithm>
#include <cstdlib>

namespace recre::snake {
namespace {

/// A straight line, thinner than pathBetween(): its cells may touch by a corner alone.
std::vector<Cell> line(Cell from, Cell to)
{
    const Cell span = to - from;
    const int steps = std::max({std::abs(span.x), std::abs(span.y), 1});
    const auto share = [steps](int length, int step) {
        return (2 * length * step + (length < 0 ? -steps : steps)) / (2 * steps);
    };
    std::vector cells{from};
    for (int step = 1; cells.back() != to; ++step)
        cells.push_back(from + Cell{share(span.x, step), share(span.y, step)});
    return cells;
}

std::vector<Cell> rectangle(Cell from, Cell to, bool isFilled)
{
    const auto [left, right] = std::minmax(from.x, to.x);
    const auto [top, bottom] = std::minmax(from.y, to.y);
    std::vector<Cell> cells;
    for (int y = top; y <= bottom; ++y) {
        const int stride = isFilled || y == top || y == bottom ? 1 : std::max(1, right - left);
        for (int x = left; x <= right; x += stride)
            cells.push_back({x, y});
    }
    return cells;
}

} // namespace

std::vector<Cell> pathBetween(Cell from, Cell to)
{
    std::vector<Cell> path;
    for (const Cell cell : line(from, to)) {
        if (!path.empty() && path.back().x != cell.x && path.back().y != cell.y)
            path.push_back({cell.x, path.back().y});
        path.push_back(cell);
    }
    return path;
}

std::vector<Cell> cellsOf(Shape shape, Cell from, Cell to)
{
    return shape == Shape::Pencil || shape == Shape::Line ? line(from, to) : rectangle(from, to, shape == Shape::Block);
}

std::vector<Cell> Mirror::reflect(std::vector<Cell> cells, GridSize size) const
{
    const auto addImages = [&cells](int Cell::*axis, int length) {
        const auto count = std::ssize(cells);
        cells.resize(2 * cells.size());
        std::transform(cells.begin(), cells.begin() + count, cells.begin() + count, [=](Cell cell) {
            cell.*axis = length - 1 - cell.*axis;
            return cell;
        });
    };
    if (leftRight)
        addImages(&Cell::x, size.width);
    if (topBottom)
        addImages(&Cell::y, size.height);
    return cells;
}

} // namespace recre::snake
