#include "app/games/snake/FoodItem.h"

#include "app/games/snake/painting/TerrainPainter.h"
#include "app/kit/theme/Appearance.h"

namespace recre::snake {
namespace {

/// Room around the cell for the ring, as a share of the item.
constexpr qreal ringRoom = 1.0 / 6;

} // namespace

void paintCountdown(QPainter& painter, const QRectF& rect, qreal left, const Theme& colours)
{
    const PainterScope scope(painter);
    const qreal width = rect.width() * 0.07;
    painter.setPen(roundPen(left < 0.3 ? colours.accent(Hue::Coral) : colours.text, width));
    painter.drawArc(shrunk(rect, width), 90 * 16, qRound(360 * 16 * left));
}

void FoodItem::place(const QRectF& cell)
{
    setBox(shrunk(cell, -cell.width() / 4));
    show();
}

void FoodItem::setTimeLeft(qreal left)
{
    m_timeLeft = left;
    update();
}

void FoodItem::draw(QPainter& painter, const QRectF& rect) const
{
    if (m_timeLeft)
        paintCountdown(painter, rect, *m_timeLeft, themeOf(m_landscape));
    if (m_arrival.isRunning()) {
        const qreal scale = 0.05 + 0.95 * easeOut(m_arrival.value()) + 0.25 * swell(m_arrival.value());
        scaleAbout(painter, rect, scale, scale);
    }
    paintFood(painter, shrunk(rect, rect.width() * ringRoom), m_kind);
}

} // namespace recre::snake
