#include "app/pages/classroom/StateMark.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Awards.h"
#include "app/kit/theme/Painting.h"
#include "core/classroom/ProgressCsv.h"

namespace recre {

void paintStateMark(QPainter& painter, const QRectF& rect, PairState state)
{
    const PainterScope scope(painter);
    const qreal side = std::min(rect.width(), rect.height());
    const qreal radius = side * 0.22;
    const auto at = [&](qreal x, qreal y) { return rect.center() + QPointF(x, y) * side; };
    const QColor green = theme().accent(Hue::Green);
    switch (state) {
    case PairState::Known:
        fillRounded(painter, rect, radius, green);
        painter.setPen(roundPen(theme().onAccent, side * 0.1));
        painter.drawPolyline(QPolygonF{at(-0.22, 0.02), at(-0.07, 0.17), at(0.24, -0.17)});
        break;
    case PairState::UnderWay:
        fillRounded(painter, rect, radius, theme().tint(Hue::Green));
        if (theme().outlinesPanels())
            strokeRounded(painter, rect, radius, green, side * 0.04);
        fillDisc(painter, rect.center(), side * 0.16, green);
        break;
    case PairState::ToReview:
        fillRounded(painter, rect, radius, theme().star);
        painter.setPen(roundPen(inkOnMetal(), side * 0.12));
        painter.drawLine(at(0, -0.24), at(0, 0.05));
        fillDisc(painter, at(0, 0.24), side * 0.075, inkOnMetal());
        break;
    case PairState::Unseen:
        strokeRounded(painter, rect, radius, theme().control, side * 0.04, Qt::DashLine);
        break;
    }
}

void paintStateLegend(QPainter& painter, const QRectF& rect, QFont font)
{
    constexpr std::array states{PairState::Known, PairState::UnderWay, PairState::ToReview, PairState::Unseen};
    // The room for a mark and the space around it, as a multiple of the font's size.
    constexpr qreal markRoom = 3.2;
    const auto widthOf = [&font](PairState state) {
        return QFontMetricsF(font).horizontalAdvance(pairStateName(state)) + markRoom * QFontInfo(font).pixelSize();
    };
    qreal needed = 0;
    for (const PairState state : states)
        needed += widthOf(state);
    const int pixels = std::max(1, qFloor(QFontInfo(font).pixelSize() * std::min(1.0, rect.width() / needed)));
    font.setPixelSize(pixels);

    const PainterScope scope(painter);
    painter.setFont(font);
    painter.setPen(theme().quiet);
    for (QRectF rest = rect; const PairState state : states) {
        paintStateMark(painter, {rest.left(), rect.center().y() - pixels * 0.7, pixels * 1.7, pixels * 1.4}, state);
        painter.drawText(rest.adjusted(pixels * 2.1, 0, 0, 0), Qt::AlignVCenter, pairStateName(state));
        rest.setLeft(rest.left() + widthOf(state));
    }
}

} // namespace recre
