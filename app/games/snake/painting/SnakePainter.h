#pragma once

#include "app/games/snake/painting/TerrainPainter.h"

namespace recre::snake {

/// The colour of a snake that nobody plays, in a picture or the editor.
Hue usualHue(int seat);

/// The part of a snake that lies in one cell. Places along the body are counted in cells from the middle of this one,
/// positive towards the head; the cell holds the stretch from -0.5 to 0.5.
struct Piece {
    static constexpr qreal away = 9;

    int seat = 0;
    Hue hue = usualHue(seat);
    /// The ways in which the snake entered the cell and left it.
    Direction in = Direction::Right;
    Direction out = Direction::Right;
    qreal tailAt = -away;
    qreal headAt = away;
    bool buried = false;
    /// That half of the stretch then reaches the middle of the portal in the next cell, and narrows on the way.
    bool leavesPortal = false;
    bool entersPortal = false;

    friend bool operator==(const Piece&, const Piece&) = default;

    /// From the middle of the cell, in cells.
    QPointF pointAt(qreal place) const;
    /// 1, but for what is being drawn into a portal.
    qreal scaleAt(qreal place) const;
    bool touchesPortal() const { return leavesPortal || entersPortal; }
};

enum class Mood : std::uint8_t { Calm, Hungry, Digging, Dazed };

/// How far from the tip the tail reaches the body's full width.
inline constexpr qreal tailLength = 2;

/// Each seat has its own pattern. Beside a portal, it draws in the cells around `cell` too.
void paintPiece(QPainter& painter, const QRectF& cell, const Piece& piece);
/// Centred on `cell`, which it overflows by up to half its width.
void paintHead(QPainter& painter, const QRectF& cell, Hue hue, Direction heading, Mood mood = Mood::Calm);
/// A snake at rest, tail first.
void paintSnake(QPainter& painter, const Start& start, int seat, qreal side);
/// A whole level at its start, centred in `rect`.
void paintLevel(QPainter& painter, const QRectF& rect, const Level& level);

} // namespace recre::snake
