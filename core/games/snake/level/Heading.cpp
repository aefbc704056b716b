#include "core/games/snake/level/Heading.h"

namespace recre::snake {

Direction naturalHeading(std::span<const Cell> body)
{
    const auto heading = body.size() < 2 ? std::nullopt : directionBetween(body[body.size() - 2], body.back());
    return heading.value_or(Direction::Right);
}

bool facesItsNeck(const Start& snake)
{
    const std::vector<Cell>& body = snake.body;
    return body.size() > 1 && body.back() + offset(snake.heading) == body[body.size() - 2];
}

InitialBoard::InitialBoard(const Level& level) : m_terrain(level), m_bodies(level.size)
{
    for (const Start& snake : level.snakes) {
        for (const Cell cell : snake.body) {
            if (m_bodies.contains(cell))
                m_bodies[cell] = true;
        }
    }
}

std::optional<Cell> InitialBoard::safeStep(Cell from, Direction direction) const
{
    const auto target = m_terrain.next(from, direction);
    return target && m_terrain[*target] != Ground::Wall && !m_bodies[*target] ? target : std::nullopt;
}

bool InitialBoard::looksHeadFirst(std::span<const Cell> body) const
{
    return body.size() > 1 && !safeStep(body.back(), naturalHeading(body)) &&
           safeStep(body.front(), naturalHeading(std::array{body[1], body[0]}));
}

} // namespace recre::snake
