#include "app/games/morpion/BoostHintItem.h"

#include <QPainterPath>

namespace recre::morpion {
namespace {

void paintShield(QPainter& painter, const QRectF& rect, Hue hue)
{
    QPainterPath shield({0.5, 0.05});
    shield.quadTo({0.7, 0.2}, {0.9, 0.2});
    shield.cubicTo({0.92, 0.6}, {0.8, 0.82}, {0.5, 0.97});
    shield.cubicTo({0.2, 0.82}, {0.08, 0.6}, {0.1, 0.2});
    shield.quadTo({0.3, 0.2}, {0.5, 0.05});
    const PainterScope scope(painter);
    painter.translate(rect.topLeft());
    painter.scale(rect.width(), rect.height());
    painter.setBrush(withAlpha(theme().accent(hue), 0.35));
    painter.setPen(roundPen(theme().accent(hue), 0.08));
    painter.drawPath(shield);
}

} // namespace

void BoostHintItem::setAlert(const std::optional<UrgentCells>& alert, const GridScene& grid, Hue hue)
{
    setVisible(alert.has_value());
    if (!alert)
        return;
    m_isThreat = alert->isDefence();
    m_hue = hue;
    m_cells.clear();
    m_cells.reserve(alert->cells.size());
    QRectF extent;
    for (const Cell cell : alert->cells)
        extent |= m_cells.emplace_back(grid.cellRect(cell));
    setBox(extent);
    update();
}

void BoostHintItem::draw(QPainter& painter, const QRectF& /*rect*/) const
{
    for (const QRectF& cell : m_cells) {
        const QRectF sign = shrunk(cell.translated(-pos()), cell.width() * 0.13);
        if (m_isThreat)
            paintShield(painter, sign, m_hue);
        else
            paintStar(painter, sign, theme().star);
    }
}

} // namespace recre::morpion
