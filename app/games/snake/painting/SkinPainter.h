#pragma once

#include "app/games/snake/painting/Piece.h"
#include "app/kit/theme/Painting.h"

namespace recre::snake {

/// Paints a piece's pattern over its body, in a space where its cell is one unit wide and centred on the origin. A
/// motif between two cells is painted by both, so the caller clips to the cell. `side` is the cell's width on the
/// screen.
void paintSkin(QPainter& painter, const Piece& piece, qreal side);
/// Paints the flower of SnakeSkin::Flowers, half a unit wide and centred on the origin.
void paintSkinFlower(QPainter& painter, const SnakeStyle& look);

} // namespace recre::snake
