#include "app/pages/child/Meadow.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Painting.h"

#include <QPainterPath>

namespace recre {

void paintMeadow(QPainter& painter, const QRectF& rect)
{
    painter.fillRect(rect, theme().tint(Hue::Blue));
    if (theme().outlinesPanels())
        return;
    const PainterScope scope(painter);
    const auto at = [&rect](qreal x, qreal y) { return rect.topLeft() + QPointF(x * rect.width(), y * rect.height()); };
    for (const auto& [top, strength] : {std::pair{0.78, 0.16}, {0.88, 0.3}}) {
        QPainterPath hill(at(0, top));
        hill.cubicTo(at(0.3, top - 0.14), at(0.65, top + 0.16), at(1, top - 0.02));
        hill.lineTo(at(1, 1));
        hill.lineTo(at(0, 1));
        painter.fillPath(hill, mix(theme().tint(Hue::Green), QColor(0x6C, 0xC2, 0x4A),
                                   strength * (theme().id == ThemeId::Cahier ? 2 : 0.6)));
    }
    const qreal unit = std::min(rect.width(), rect.height()) / 100;
    paintArt(painter, centredSquare(at(0.83, 0) + QPointF(-3, 8.5) * unit, 15 * unit).toRect(), "cards/sun");
    paintArt(painter, centredSquare(at(0.28, 1) - QPointF(0, 7) * unit, 10 * unit).toRect(), "cards/flower");
    paintArt(painter, centredSquare(at(0.72, 1) - QPointF(0, 6) * unit, 8 * unit).toRect(), "cards/mushroom");
    if (rect.width() > rect.height() * 1.4)
        paintArt(painter, centredSquare(at(1, 0.76) - QPointF(10, 0) * unit, 22 * unit).toRect(), "cards/tree");
}

} // namespace recre
