#pragma once

#include "app/kit/theme/Painting.h"
#include "core/games/snake/level/Terrain.h"

// In all of these, cell 0,0 has its corner at the origin, and a cell is `side` wide.
namespace recre::snake {

inline QRectF cellBox(Cell cell, qreal side)
{
    return {cell.x * side, cell.y * side, side, side};
}

/// Grass, ice, walls, portals and edges. Its cost follows `exposed`, and not the size of the level.
void paintTerrain(QPainter& painter, const QRectF& exposed, const Level& level, const Terrain& terrain, qreal side);

/// One of each, standing alone, for legends and tools.
void paintWall(QPainter& painter, const QRectF& cell);
void paintIce(QPainter& painter, const QRectF& cell);
/// The two ends of a portal share a colour and a number.
void paintPortal(QPainter& painter, const QRectF& cell, int index);
void paintFood(QPainter& painter, const QRectF& cell, FoodKind kind);

} // namespace recre::snake
