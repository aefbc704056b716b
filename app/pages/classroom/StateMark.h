#pragma once

#include "core/storage/Knowledge.h"

#include <QPainter>

namespace recre {

/// Paints the mark of a pair's state: a tick, a dot, an exclamation mark or a dashed outline, each in its colour.
void paintStateMark(QPainter& painter, const QRectF& rect, PairState state);
/// Paints the four marks with their names, on one line. `font` is reduced if they would not fit.
void paintStateLegend(QPainter& painter, const QRectF& rect, QFont font);

} // namespace recre
