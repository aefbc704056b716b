#pragma once

#include "app/games/snake/painting/Landscape.h"
#include "app/kit/theme/Painting.h"
#include "core/games/snake/level/Terrain.h"

// In all the functions of this file, cell 0,0 has its corner at the origin, and a cell is `side` wide.
namespace recre::snake {

inline QRectF cellBox(Cell cell, qreal side)
{
    return {cell.x * side, cell.y * side, side, side};
}

/// Paints the ground, ice, walls, portals and edges. The cost depends on `exposed`, not on the size of the level.
void paintTerrain(QPainter& painter, const QRectF& exposed, const Level& level, const Terrain& terrain, qreal side,
                  Landscape landscape = Landscape::Garden);

/// Paints a single wall cell with no neighbours, for legends and tools. paintIce() does the same for ice.
void paintWall(QPainter& painter, const QRectF& cell);
void paintIce(QPainter& painter, const QRectF& cell);
/// Paints one end of a portal. Both ends get the same colour and number from `index`.
void paintPortal(QPainter& painter, const QRectF& cell, int index, Landscape landscape = Landscape::Garden);
void paintFood(QPainter& painter, const QRectF& cell, FoodKind kind);

} // namespace recre::snake
