#include "app/games/morpion/StrikeItem.h"

#include "app/kit/theme/Appearance.h"

namespace recre::morpion {

StrikeItem::StrikeItem(Layer layer) : m_layer(layer)
{
    setZValue(layer == Layer::Line ? 3 : -1);
    hide();
}

void StrikeItem::setRow(const QRectF& first, const QRectF& last, Hue hue)
{
    setBox(first.united(last));
    const QLineF row = QLineF(first.center(), last.center()).translated(-pos());
    const bool isLine = m_layer == Layer::Line;
    const qreal overrun = isLine ? first.width() * 0.38 / std::max(std::abs(row.dx()), std::abs(row.dy())) : 0;
    m_stroke = Stroke::between(row.pointAt(-overrun), row.pointAt(1 + overrun), isLine ? -5 : -1);
    m_hue = hue;
    m_width = isLine ? std::max(2.5, first.width() * 0.04) : first.width() * 0.84;
    m_written = 1;
    update();
}

QPointF StrikeItem::writeTo(qreal progress)
{
    // Repaints only the new part of the line: a whole diagonal would repaint the whole board.
    const QPointF before = m_stroke.pointAt(std::exchange(m_written, progress));
    const QPointF tip = m_stroke.pointAt(progress);
    update(shrunk(QRectF(before, tip).normalized(), -m_width / 2 - m_stroke.length * 0.02));
    return pos() + tip;
}

void StrikeItem::draw(QPainter& painter, const QRectF& /*rect*/) const
{
    if (m_written == 0)
        return;
    const QColor highlight =
        theme().id == ThemeId::Cahier ? withAlpha(theme().star, 0.45) : withAlpha(theme().accent(m_hue), 0.22);
    const QColor line = mix(theme().accent(m_hue), theme().text, 0.55);
    painter.strokePath(m_stroke.pathTo(m_written), roundPen(m_layer == Layer::Line ? line : highlight, m_width));
}

} // namespace recre::morpion
