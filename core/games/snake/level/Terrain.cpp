#include "core/games/snake/level/Terrain.h"

namespace recre::snake {

Terrain::Terrain(const Level& level) : m_ground(level.size), m_wrap(level.wrap)
{
    const auto lay = [this](const std::vector<Cell>& cells, Ground ground) {
        for (const Cell cell : cells) {
            if (m_ground.contains(cell))
                m_ground[cell] = ground;
        }
    };
    lay(level.ice, Ground::Ice);
    lay(level.walls, Ground::Wall);
    for (const auto [first, second] : level.portals) {
        const auto isFree = [this](Cell cell) { return m_ground.contains(cell) && m_ground[cell] != Ground::Portal; };
        if (first == second || !isFree(first) || !isFree(second))
            continue;
        m_ground[first] = m_ground[second] = Ground::Portal;
        m_otherEnd[first] = second;
        m_otherEnd[second] = first;
    }
}

std::optional<Cell> Terrain::next(Cell from, Direction direction) const
{
    // Each cell has one way in, so a chain of portals cannot loop without coming back to `from`.
    for (Cell cell = from;;) {
        cell = cell + offset(direction);
        if (m_wrap)
            cell = {(cell.x + size().width) % size().width, (cell.y + size().height) % size().height};
        if (!m_ground.contains(cell))
            return std::nullopt;
        if (m_ground[cell] != Ground::Portal)
            return cell;
        cell = m_otherEnd.at(cell);
        if (cell == from)
            return std::nullopt;
    }
}

} // namespace recre::snake
