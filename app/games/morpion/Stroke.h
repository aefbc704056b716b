#pragma once

#include "app/kit/theme/Painting.h"
#include "core/play/Outfit.h"

namespace recre::morpion {

/// One movement of a pen: a line that bends evenly. A whole turn makes a ring.
struct Stroke {
    QPointF start;
    /// The direction at the start, and its change by the end, in degrees, anticlockwise.
    qreal heading = 0;
    qreal turn = 0;
    qreal length = 0;

    /// A stroke between two points, bowed by `turn`, which must not be 0.
    static Stroke between(QPointF from, QPointF to, qreal turn);

    bool isRing() const { return turn >= 360; }
    /// `share` goes from 0, at the start, to 1.
    QPointF pointAt(qreal share) const;
    qreal headingAt(qreal share) const { return heading + turn * share; }
    QPainterPath pathTo(qreal share) const;
};

/// What a player draws with.
struct Ink {
    MarkStyle style = MarkStyle::Pen;
    Hue hue = Hue::Blue;

    /// A name for cached drawings.
    QString key() const { return idOf(style) + '/' + QString::number(static_cast<int>(hue)); }
};

/// Paints the first `share` of a stroke. `width` is that of a pen's line: other styles reach up to twice as wide.
void paintStroke(QPainter& painter, const Stroke& stroke, qreal share, Ink ink, qreal width);

} // namespace recre::morpion
