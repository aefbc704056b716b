#pragma once

#include <QPainter>

namespace recre {

/// Paints the sky and the hills behind a small child's home page.
void paintMeadow(QPainter& painter, const QRectF& rect);

} // namespace recre
