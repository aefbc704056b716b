#pragma once

#include "app/kit/theme/Painting.h"
#include "core/play/Outfit.h"

namespace recre::pong {

/// Paints an upright paddle that faces right and fills `rect`. In every style it is mostly of `colour`.
void paintPaddle(QPainter& painter, const QRectF& rect, PaddleStyle style, const QColor& colour);

} // namespace recre::pong
