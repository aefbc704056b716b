#include "core/games/snake/editing/Stroke.h"

#include "core/games/snake/level/Heading.h"

namespace recre::snake {

Stroke::Stroke(EditableLevel before, Tool tool, Cell start)
    : m_before(std::move(before)), m_result(m_before), m_tool(tool), m_start(inside(start)), m_last(m_start)
{
    moveTo(m_start);
}

void Stroke::moveTo(Cell cell)
{
    const Cell previous = std::exchange(m_last, inside(cell));
    if (m_tool.brush.takesShapes() && m_tool.shape == Shape::Pencil) {
        cover(previous, m_last);
        return;
    }
    // Other strokes can shrink during the drag, so they are redrawn from the original level.
    m_result = m_before;
    if (m_tool.brush.kind == Brush::Kind::Portal) {
        placePortals();
    } else if (m_tool.brush.kind == Brush::Kind::Snake) {
        growSnake(m_last);
        placeSnake();
    } else {
        cover(m_start, m_last);
    }
}

Cell Stroke::inside(Cell cell) const
{
    return {std::clamp(cell.x, 0, m_before.size().width - 1), std::clamp(cell.y, 0, m_before.size().height - 1)};
}

void Stroke::cover(Cell from, Cell to)
{
    const std::vector<Cell> cells = m_tool.mirror.reflect(cellsOf(m_tool.shape, from, to), m_result.size());
    if (m_tool.brush.kind == Brush::Kind::Wall)
        m_result.layWalls(cells);
    else if (m_tool.brush.kind == Brush::Kind::Ice)
        m_result.layIce(cells);
    else if (m_tool.brush.kind == Brush::Kind::Food)
        m_result.layFood(cells, m_tool.brush.food);
    else
        m_result.erase(cells);
}

void Stroke::placePortals()
{
    if (m_last == m_start) {
        for (const Cell cell : m_tool.mirror.reflect({m_start}, m_result.size()))
            m_result.layPortalEnd(cell);
        return;
    }
    if (std::ranges::count(m_before.lonePortals(), m_start) > 0)
        m_result.erase(std::array{m_start});
    const std::vector<Cell> ends = m_tool.mirror.reflect({m_start, m_last}, m_result.size());
    for (std::size_t i = 0; i < ends.size(); i += 2)
        m_result.layPortal({ends[i], ends[i + 1]});
}

void Stroke::growSnake(Cell to)
{
    const int seat = m_tool.brush.seat;
    const auto isFree = [&](Cell cell) {
        return m_before[cell].ground != Ground::Portal && m_before.snakeAt(cell).value_or(seat) == seat;
    };
    for (const Cell cell : pathBetween(m_body.empty() ? to : m_body.back(), to)) {
        if (!isFree(cell))
            return;
        // Dragging back onto the body shortens it to that cell.
        m_body.erase(std::ranges::find(m_body, cell), m_body.end());
        m_body.push_back(cell);
    }
}

void Stroke::placeSnake()
{
    const int seat = m_tool.brush.seat;
    const std::vector<Start>& snakes = m_before.outline().snakes;
    if (m_body.size() == 1 && seat < std::ssize(snakes) && snakes[seat].body.back() == m_body.front())
        m_result.turnSnake(seat);
    else if (!m_body.empty())
        m_result.laySnake(seat, {m_body, naturalHeading(m_body)});
}

} // namespace recre::snake
