#pragma once

#include "app/games/snake/painting/HeadPainter.h"
#include "app/games/snake/painting/TerrainPainter.h"

namespace recre::snake {

/// Paints one piece, with its skin. Beside a portal, also draws in the cells around `cell`.
void paintPiece(QPainter& painter, const QRectF& cell, const Piece& piece);
/// Paints a snake at rest, tail first.
void paintSnake(QPainter& painter, const Start& start, const SnakeStyle& look, qreal side);
/// Paints a whole level at its start, centred in `rect`.
void paintLevel(QPainter& painter, const QRectF& rect, const Level& level, Landscape landscape = Landscape::Garden);

} // namespace recre::snake
