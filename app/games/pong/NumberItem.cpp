#include "app/games/pong/NumberItem.h"

#include "app/kit/theme/Appearance.h"

namespace recre::pong {

void NumberItem::setNumber(int number, const QColor& colour)
{
    m_number = number;
    m_colour = colour;
    m_figures.clear();
    m_figures.addText(QPointF(), boardFont(100), QString::number(number));
    m_figures.translate(-m_figures.boundingRect().center());
    m_pop.finish();
}

void NumberItem::draw(QPainter& painter, const QRectF& rect) const
{
    const PainterScope scope(painter);
    const qreal jump = swell(easeOut(m_pop.value()));
    if (m_ring) {
        const qreal width = rect.width() * (0.035 + 0.025 * jump);
        const QRectF ring = shrunk(rect, rect.width() * 0.04);
        fillDisc(painter, ring.center(), ring.width() / 2, mix(theme().court.fill, m_colour, 0.05 + 0.13 * *m_ring));
        painter.setPen(roundPen(m_colour, width));
        painter.drawArc(ring, 90 * 16, qRound(-360 * 16 * *m_ring));
    }
    // At rest the figures leave room to grow.
    const QSizeF size = m_figures.boundingRect().size();
    const qreal scale =
        std::min(rect.width() * 0.6 / size.width(), rect.height() * (m_ring ? 0.36 : 0.54) / size.height());
    painter.translate(rect.center());
    painter.rotate(-7 * jump);
    painter.scale(scale * (1 + 0.5 * jump), scale * (1 + 0.5 * jump));
    painter.fillPath(m_figures, mix(m_colour, Qt::white, 0.45 * jump));
}

} // namespace recre::pong
