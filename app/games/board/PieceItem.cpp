#include "app/games/board/PieceItem.h"

#include <QGraphicsScene>

namespace recre {

PieceItem::PieceItem(qreal z) : m_restingZ(z)
{
    setZValue(z);
}

void PieceItem::setPose(const Pose& pose)
{
    const QRectF rect({}, box().size());
    QTransform posed = pose.transformFor(rect);
    const bool isAtRest = posed.isIdentity();
    if (!isAtRest) {
        const QRectF reach = posed.mapRect(rect).translated(pos());
        const QPointF back = keptInside(reach, scene()->sceneRect()).topLeft() - reach.topLeft();
        posed *= QTransform::fromTranslate(back.x(), back.y());
    }
    setTransform(posed);
    setZValue(m_restingZ + (isAtRest ? 0 : 1));
}

void PieceItem::setPose(Motion motion, qreal progress)
{
    setPose(progress > 0 && progress < 1 ? motion(progress) : Pose());
}

void PieceItem::perform(Motion motion, std::chrono::milliseconds duration, std::chrono::milliseconds delay)
{
    rest();
    m_motion = motion;
    m_performance.start(duration, delay);
}

void PieceItem::draw(QPainter& painter, const QRectF& rect) const
{
    if (!transform().isIdentity())
        smoothIfSmall(painter, rect);
    drawPiece(painter, rect);
}

} // namespace recre
