#pragma once

#include "app/kit/theme/Painting.h"

namespace recre {

/// What to achieve, for those who cannot read: two square pictures.
struct Goal {
    Drawing before;
    Drawing after;
};

/// One picture, an arrow, and the other with a star, along the longer side of `rect`.
void paintGoal(QPainter& painter, const QRectF& rect, const Goal& goal);
/// A card that stands out on any board.
void paintPlacard(QPainter& painter, const QRectF& rect);

} // namespace recre
