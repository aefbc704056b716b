#pragma once

#include "app/kit/theme/Painting.h"
#include "core/games/snake/editing/Stroke.h"

namespace recre::snake {

enum class Sign : std::uint8_t { ZoomOut, ZoomIn, ShowAll, More, Computer };

void paintBrush(QPainter& painter, const QRectF& rect, Brush brush);
void paintShape(QPainter& painter, const QRectF& rect, Shape shape);
/// Paints a mirror tool's icon. `flip` is Qt::Horizontal for the left-right mirror.
void paintMirror(QPainter& painter, const QRectF& rect, Qt::Orientation flip);
void paintSign(QPainter& painter, const QRectF& rect, Sign sign);

} // namespace recre::snake
