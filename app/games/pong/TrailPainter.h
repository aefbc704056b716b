#pragma once

#include "app/kit/theme/Painting.h"
#include "core/play/Outfit.h"

namespace recre::pong {

/// The style and colour of a ball's trail and sparks, which are those of the player who hit it last.
struct TrailLook {
    BallTrail style = BallTrail::Plain;
    QColor colour;

    friend bool operator==(const TrailLook&, const TrailLook&) = default;
};

/// The way that a ball has just come.
struct Trail {
    /// Starts at the ball, and has a corner at each bounce.
    QPolygonF path;
    /// The distance along the path at which the trail has faded out.
    qreal length = 0;
    /// The distance that the ball has covered. Motifs are dropped at regular distances, and stay where they fall.
    qreal travelled = 0;
    qreal ballRadius = 1;
};

/// A trail reaches this many ball radii to each side of its path.
inline constexpr qreal trailSpread = 4;

/// Paints a trail without its ball. No part of it is a white disc, which could be taken for the ball.
void paintTrail(QPainter& painter, const Trail& trail, const TrailLook& look);
/// Paints one of the small shapes of a trail. `serial` varies its colour and tilt.
void paintMotif(QPainter& painter, QPointF centre, qreal radius, const TrailLook& look, int serial);

} // namespace recre::pong
