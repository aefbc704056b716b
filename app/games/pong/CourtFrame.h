#pragma once

#include "core/games/pong/Geometry.h"

#include <QRectF>

namespace recre::pong {

/// Where a court is drawn: converts court units to those of a scene or a painter.
struct CourtFrame {
    QRectF rect;
    qreal scale = 1;

    QPointF map(QPointF point) const { return rect.topLeft() + point * scale; }
    QPointF map(Cell point) const { return map(QPointF(point.x, point.y)); }
    QRectF map(Cell corner, Cell opposite) const { return QRectF(map(corner), map(opposite)).normalized(); }
    QRectF map(const CentredRect& box) const { return map(box.centre - box.half, box.centre + box.half); }
    Cell unmap(QPointF point) const
    {
        const QPoint inCourt = ((point - rect.topLeft()) / scale).toPoint();
        return {inCourt.x(), inCourt.y()};
    }
};

/// The direction in which a seat returns the ball.
constexpr Direction facingOf(int seat)
{
    constexpr std::array facings{Direction::Right, Direction::Left, Direction::Down, Direction::Up};
    return facings[seat];
}

} // namespace recre::pong
