#pragma once

#include "app/games/snake/painting/Landscape.h"
#include "app/kit/theme/Painting.h"
#include "core/play/Grid.h"

namespace recre::snake {

/// Paints the details of a landscape's wall over its plain block. `isTop` if there is no wall above it.
void paintWallDetails(QPainter& painter, const QRectF& box, Landscape landscape, bool isTop);
/// Paints the decoration of a free cell, if it has one; most do not. Decorations are small and close in colour to the
/// ground, so that none looks like food or a wall.
void paintDecoration(QPainter& painter, const QRectF& box, Landscape landscape, Cell cell);

} // namespace recre::snake
