#include "app/games/morpion/StrikeItem.h"

#include "app/kit/theme/Appearance.h"

namespace recre::morpion {

StrikeItem::StrikeItem()
{
    setZValue(3);
    hide();
}

void StrikeItem::setRow(const QRectF& first, const QRectF& last, Hue hue)
{
    setBox(first.united(last));
    const QLineF row = QLineF(first.center(), last.center()).translated(-pos());
    const qreal overrun = first.width() * 0.38 / std::max(std::abs(row.dx()), std::abs(row.dy()));
    m_stroke = Stroke::between(row.pointAt(-overrun), row.pointAt(1 + overrun), -7);
    m_hue = hue;
    m_width = std::max(3.0, first.width() * 0.075);
    m_written = 1;
    update();
}

QPointF StrikeItem::writeTo(qreal progress)
{
    // Repaints only the new part of the line: a whole diagonal would repaint the whole board.
    const QPointF before = m_stroke.pointAt(std::exchange(m_written, progress));
    const QPointF tip = m_stroke.pointAt(progress);
    update(shrunk(QRectF(before, tip).normalized(), -2 * m_width - m_stroke.length * 0.02));
    return pos() + tip;
}

void StrikeItem::draw(QPainter& painter, const QRectF& /*rect*/) const
{
    if (m_written == 0)
        return;
    // Gold within the winner's colour, so that the line stands out from marks of that colour.
    const QPainterPath line = m_stroke.pathTo(m_written);
    painter.strokePath(line, roundPen(theme().card, m_width * 2.1));
    painter.strokePath(line, roundPen(theme().accent(m_hue), m_width * 1.5));
    painter.strokePath(line, roundPen(m_hue == Hue::Gold ? theme().card : theme().star, m_width * 0.8));
}

} // namespace recre::morpion
