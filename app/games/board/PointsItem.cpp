#include "app/games/board/PointsItem.h"

#include "app/kit/theme/Appearance.h"

namespace recre {

void PointsItem::pop(int points, Hue hue, QPointF place, qreal height)
{
    m_text = '+' + QString::number(points);
    m_hue = hue;
    m_start = QRectF(place - QPointF(height, height), QSizeF(2 * height, height)).toRect();
    setZValue(30);
    m_rise.start(std::chrono::milliseconds(450));
}

void PointsItem::draw(QPainter& painter, const QRectF& rect) const
{
    painter.setOpacity(std::min(1.0, 2.5 * (1 - m_rise.value())));
    paintCached(painter, rect, m_text + '/' + QString::number(static_cast<int>(m_hue)),
                [this](QPainter& sprite, const QRectF& area) {
                    QPainterPath figures;
                    figures.addText(QPointF(), boardFont(area.height() * 0.85), m_text);
                    figures.translate(area.center() - figures.boundingRect().center());
                    sprite.strokePath(figures, roundPen(theme().card, area.height() * 0.18));
                    sprite.fillPath(figures, theme().accent(m_hue));
                });
}

void PointsItem::rise()
{
    setVisible(m_rise.isRunning());
    setBox(m_start.translated(0, -m_start.height() * 0.8 * easeOut(m_rise.value())));
    update();
}

} // namespace recre
