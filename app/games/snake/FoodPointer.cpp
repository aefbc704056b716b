#include "app/games/snake/FoodPointer.h"

#include "app/games/snake/painting/TerrainPainter.h"
#include "app/kit/theme/Appearance.h"

namespace recre::snake {

void FoodPointer::aim(const QRectF& view, QPointF from, QPointF food, FoodKind kind, qreal side)
{
    setVisible(!view.contains(food));
    if (!isVisible())
        return;
    // Where the line from the head to the food leaves the view.
    const qreal size = std::round(side * 2.2);
    const QRectF inner = shrunk(view, size / 2);
    const QPointF way = food - from;
    const auto reach = [](qreal start, qreal delta, qreal low, qreal high) {
        return delta == 0 ? 1 : ((delta > 0 ? high : low) - start) / delta;
    };
    const qreal share = std::min(reach(from.x(), way.x(), inner.left(), inner.right()),
                                 reach(from.y(), way.y(), inner.top(), inner.bottom()));
    m_kind = kind;
    m_angle = -QLineF(from, food).angle();
    setBox(centredSquare((from + way * std::clamp(share, 0.0, 1.0)).toPoint(), size));
    update();
}

void FoodPointer::draw(QPainter& painter, const QRectF& rect) const
{
    const qreal unit = rect.width();
    {
        const PainterScope scope(painter);
        painter.translate(rect.center());
        painter.rotate(m_angle);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().text);
        painter.drawPolygon(
            QPolygonF({QPointF(0.49, 0) * unit, QPointF(0.2, -0.22) * unit, QPointF(0.2, 0.22) * unit}));
    }
    fillDisc(painter, rect.center(), unit * 0.31, theme().text);
    fillDisc(painter, rect.center(), unit * 0.27, theme().card);
    paintFood(painter, centredSquare(rect.center(), unit * 0.38).toRect(), m_kind);
}

} // namespace recre::snake
