#include "app/games/pong/TrailItem.h"

namespace recre::pong {

void TrailItem::setLook(const TrailLook& look, qreal ballRadius, qreal length)
{
    m_look = look;
    m_trail.ballRadius = ballRadius;
    m_trail.length = length * ballRadius;
    update();
}

void TrailItem::follow(QPointF ball)
{
    QPolygonF& path = m_trail.path;
    if (!path.isEmpty()) {
        const QLineF step(path.front(), ball);
        if (step.length() < 0.01)
            return;
        m_trail.travelled += step.length();
        // A ball that has flown straight on needs no new corner.
        if (path.size() > 1 && std::abs(std::remainder(QLineF(path[1], path[0]).angleTo(step), 360)) < 1)
            path.removeFirst();
    }
    path.prepend(ball);
    trim();
    prepareGeometryChange();
    m_bounds = shrunk(path.boundingRect(), -trailSpread * m_trail.ballRadius);
}

void TrailItem::clear()
{
    prepareGeometryChange();
    m_trail.path.clear();
    m_trail.travelled = 0;
    m_bounds = {};
}

void TrailItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    paintTrail(*painter, m_trail, m_look);
}

void TrailItem::trim()
{
    QPolygonF& path = m_trail.path;
    qreal left = m_trail.length;
    for (qsizetype corner = 1; corner < path.size(); ++corner) {
        const QLineF run(path[corner - 1], path[corner]);
        if (run.length() >= left) {
            path.resize(corner + 1);
            path.back() = run.pointAt(left / run.length());
        }
        left -= run.length();
    }
}

} // namespace recre::pong
