#pragma once

#include "app/games/snake/painting/Landscape.h"
#include "core/play/Grid.h"
#include "core/play/Outfit.h"

#include <QPointF>

namespace recre::snake {

/// The width of a snake's body, in cells.
inline constexpr qreal bodyWidth = 0.74;
/// The distance, in cells, from the tail's tip to where the body reaches its full width.
inline constexpr qreal tailLength = 2;

/// The colour of a snake that nobody plays, in a picture or the editor.
Hue usualHue(int seat);
QPointF vectorOf(Direction direction);
/// In degrees, clockwise from the right.
qreal angleOf(Direction direction);
/// The angle that lies `share` of the way through the turn from one direction to another.
qreal angleBetween(Direction from, Direction to, qreal share);

/// The colour and pattern of one snake. The plain skin is a mark that differs for each seat.
struct SnakeStyle {
    int seat = 0;
    Hue hue = usualHue(seat);
    SnakeSkin skin = SnakeSkin::Plain;
    Landscape landscape = Landscape::Garden;
    /// Whether another snake wears the same skin. Every other cell then has the seat's mark, so that colour is not the
    /// only difference between them.
    bool sharesSkin = false;

    friend bool operator==(const SnakeStyle&, const SnakeStyle&) = default;

    QColor colour() const { return themeOf(landscape).accent(hue); }
    /// A colour that stands out on colour().
    QColor ink() const { return themeOf(landscape).tint(hue); }
    /// A darker colour().
    QColor shade() const { return mix(colour(), themeOf(landscape).eye.ink, 0.5); }
    /// A text that differs for each look, for the names of cached sprites.
    QString cacheKey() const;
};

/// The part of a snake that lies in one cell. Places along the body are counted in cells from the middle of this one,
/// positive towards the head; the cell holds the stretch from -0.5 to 0.5.
struct Piece {
    static constexpr qreal away = 9;

    SnakeStyle look;
    /// The directions in which the snake entered the cell and left it.
    Direction in = Direction::Right;
    Direction out = Direction::Right;
    qreal tailAt = -away;
    qreal headAt = away;
    /// True for every other piece of a body.
    bool isOdd = false;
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
    /// The body's width at `place`, in cells.
    qreal widthAt(qreal place) const;
    bool touchesPortal() const { return leavesPortal || entersPortal; }
};

} // namespace recre::snake
