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
    /// The directions in which the snake entered the cell and left it.
    Direction in = Direction::Right;
    Direction out = Direction::Right;
    qreal tailAt = -away;
    qreal headAt = away;
    bool buried = false;
    /// Whether the snake comes from, or goes into, a portal. That half of the piece then narrows to the portal's
    /// centre.
    bool leavesPortal = false;
    bool entersPortal = false;

    friend bool operator==(const Piece&, const Piece&) = default;

    /// The point at `place` along the body, in cells from the middle of the cell.
    QPointF pointAt(qreal place) const;
    /// The body's scale at `place`: 1, or less where it narrows into a portal.
    qreal scaleAt(qreal place) const;
    bool touchesPortal() const { return leavesPortal || entersPortal; }
};

enum class Mood : std::uint8_t { Calm, Hungry, Digging, Dazed };

/// The distance, in cells, from the tail's tip to where the body reaches its full width.
inline constexpr qreal tailLength = 2;

/// Paints one piece, with its seat's pattern. Beside a portal, also draws in the cells around `cell`.
void paintPiece(QPainter& painter, const QRectF& cell, const Piece& piece);
/// Paints a head centred on `cell`, which it overflows by up to half its width.
void paintHead(QPainter& painter, const QRectF& cell, Hue hue, Direction heading, Mood mood = Mood::Calm);
/// Paints a snake at rest, tail first.
void paintSnake(QPainter& painter, const Start& start, int seat, qreal side);
/// Paints a whole level at its start, centred in `rect`.
void paintLevel(QPainter& painter, const QRectF& rect, const Level& level);

} // namespace recre::snake
