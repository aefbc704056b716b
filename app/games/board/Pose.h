#pragma once

#include "app/kit/theme/Painting.h"

namespace recre {

/// How a picture is moved, stretched and tilted about its centre. The default is the picture at rest.
struct Pose {
    /// In widths and heights of the picture.
    QPointF shift;
    qreal width = 1;
    qreal height = 1;
    /// In degrees, clockwise.
    qreal tilt = 0;

    QTransform transformFor(const QRectF& rect) const;
};

/// A pose for each progress from 0 to 1, which begins and ends at rest.
using Motion = Pose (*)(qreal progress);

/// Swells, then settles with a small rebound.
Pose popMotion(qreal progress);
/// Jumps once, and squashes on landing.
Pose hopMotion(qreal progress);
/// Sways from side to side, as a head that says no.
Pose shakeMotion(qreal progress);
/// Jumps twice, leaning left then right, and rises up to a sixth of its height above its rectangle.
Pose cheerMotion(qreal progress);

/// An easing curve that goes a little beyond 1 and comes back.
qreal easeOutBack(qreal progress);

/// Paints a delighted illustration, `progress` of the way through cheerMotion().
void paintCheering(QPainter& painter, const QRectF& rect, const QString& art, qreal progress);

} // namespace recre
