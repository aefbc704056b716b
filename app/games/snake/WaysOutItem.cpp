#include "app/games/snake/WaysOutItem.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Glyph.h"

namespace recre::snake {

void WaysOutItem::point(std::vector<Direction> ways, const QRectF& head, const QRectF& field)
{
    if (std::exchange(m_ways, std::move(ways)) != m_ways)
        update();
    m_field = field;
    setVisible(!m_ways.empty());
    // On small cells, the arrows are larger than a cell.
    setBox(centredSquare(head.center(), 3 * std::max<qreal>(head.width(), em(1.5))));
}

void WaysOutItem::draw(QPainter& painter, const QRectF& rect) const
{
    const qreal side = rect.width() / 3;
    for (const Direction way : m_ways) {
        const QPointF step(offset(way).x, offset(way).y);
        const PainterScope scope(painter);
        // A way out may lead across an edge that wraps.
        painter.translate(
            keptInside(centredSquare(rect.center() + step * side, side), m_field.translated(-pos())).center());
        painter.rotate(-QLineF({}, step).angle());
        fillDisc(painter, {}, side * 0.46, theme().eye.ink);
        fillDisc(painter, {}, side * 0.41, theme().star);
        paintGlyph(painter, Glyph::Arrow, centredSquare({}, side * 0.75), theme().eye.ink);
    }
}

} // namespace recre::snake
