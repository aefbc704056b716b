#pragma once

#include "app/games/snake/painting/Piece.h"
#include "app/kit/theme/Painting.h"

namespace recre::snake {

enum class Mood : std::uint8_t { Calm, Hungry, Delighted, Dazed };

/// The pose of a snake's head.
struct HeadPose {
    /// Where it points: see angleOf().
    qreal angle = 0;
    Mood mood = Mood::Calm;
    /// Where the eyes look, as an angle on the screen.
    qreal gaze = angle;
    /// From 0 to 1: how wide the mouth is open, how full the cheeks are, and how flat it is against an obstacle.
    qreal mouth = 0;
    qreal cheeks = 0;
    qreal squash = 0;
    bool hasHelmet = false;

    friend bool operator==(const HeadPose&, const HeadPose&) = default;
};

/// Paints a head centred on `cell`, which it overflows by up to half its width.
void paintHead(QPainter& painter, const QRectF& cell, const SnakeStyle& look, const HeadPose& head);
/// Paints the stars that circle a dazed head, turned by `angle`.
/// The stars slide along the edges of `bounds` rather than cross them.
void paintDazeStars(QPainter& painter, const QRectF& rect, qreal angle, const QRectF& bounds);

} // namespace recre::snake
