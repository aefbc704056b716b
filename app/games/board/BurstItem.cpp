#include "app/games/board/BurstItem.h"

#include "app/kit/theme/Appearance.h"

#include <QLineF>

namespace recre {

BurstItem::BurstItem()
{
    setZValue(29);
    hide();
}

void BurstItem::start(QPointF centre, qreal radius, const QColor& colour)
{
    m_colour = colour;
    setBox(centredSquare(centre, 2 * radius));
    m_flight.start(std::chrono::milliseconds(400));
}

void BurstItem::draw(QPainter& painter, const QRectF& rect) const
{
    constexpr int sparks = 12;
    const qreal progress = m_flight.value();
    const qreal radius = rect.width() / 2;
    const qreal side = radius * 0.32 * (1 - progress * progress);
    for (int spark = 0; spark < sparks; ++spark) {
        const bool isStar = spark % 2 == 0;
        const qreal reach = radius * (isStar ? 0.88 : 0.66) * (0.3 + 0.7 * easeOut(progress));
        const QPointF place = rect.center() + QLineF::fromPolar(reach, 360.0 * spark / sparks + 15).p2();
        if (isStar)
            paintStar(painter, centredSquare(place, side), theme().star);
        else
            fillDisc(painter, place, side * 0.3, m_colour);
    }
}

void BurstItem::fly()
{
    setVisible(m_flight.isRunning());
    update();
}

} // namespace recre
