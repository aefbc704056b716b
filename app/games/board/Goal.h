#pragma once

#include "app/kit/theme/Painting.h"

namespace recre {

/// The aim of a game as two square pictures, before and after, for children who cannot read.
struct Goal {
    Drawing before;
    Drawing after;
};

/// Paints `before`, an arrow, then `after` with a star, along the longer side of `rect`.
void paintGoal(QPainter& painter, const QRectF& rect, const Goal& goal);
/// Paints an outlined card background that stands out on any board.
void paintInfoCard(QPainter& painter, const QRectF& rect);

} // namespace recre
