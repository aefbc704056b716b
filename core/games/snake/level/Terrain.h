#pragma once

#include "core/games/snake/level/Level.h"

#include <map>

namespace recre::snake {

enum class Ground : std::uint8_t { Grass, Wall, Ice, Portal };

/// The fixed part of a level (walls, ice, portals), and where a step leads. Used by World, the bots and level checks.
class Terrain {
public:
    /// Cells outside the grid are left out.
    explicit Terrain(const Level& level);

    GridSize size() const { return m_ground.size(); }
    Ground operator[](Cell cell) const { return m_ground[cell]; }

    /// The cell reached from `from`, across edges that wrap and through portals. Empty beyond an edge.
    std::optional<Cell> next(Cell from, Direction direction) const;

private:
    Grid<Ground> m_ground;
    std::map<Cell, Cell> m_otherEnd;
    bool m_wrap;
};

} // namespace recre::snake
