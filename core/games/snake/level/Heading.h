#pragma once

#include "core/games/snake/level/Terrain.h"

#include <span>

namespace recre::snake {

/// The direction from the neck to the head, or Right for a single cell.
Direction naturalHeading(std::span<const Cell> body);
bool facesItsNeck(const Start& snake);

/// The board of a sound level before anything has moved, used to check and to choose where snakes start.
class InitialBoard {
public:
    explicit InitialBoard(const Level& level);

    const Terrain& terrain() const { return m_terrain; }
    /// Where a step leads. Empty if it ends on an edge, a wall or a body.
    std::optional<Cell> safeStep(Cell from, Direction direction) const;
    /// Whether `body` seems listed head first: going straight on is fatal, but would not be from the other end.
    bool looksHeadFirst(std::span<const Cell> body) const;

private:
    Terrain m_terrain;
    Grid<bool> m_bodies;
};

} // namespace recre::snake
