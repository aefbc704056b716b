#include "app/pages/home/Covers.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Awards.h"

#include <QLocale>

#include <ranges>

namespace recre {

void paintCalendar(QPainter& painter, const QRectF& rect, QDate day)
{
    painter.fillRect(rect, theme().tint(Hue::Gold));
    const qreal side = std::min(rect.height() * 0.74, rect.width() * 0.36);
    const QRectF sheet = centredSquare(rect.center(), side).adjusted(side * 0.04, 0, -side * 0.04, 0);
    fillRounded(painter, sheet, side * 0.13, theme().cardBack.fill);
    fillRounded(painter, sheet.adjusted(0, side * 0.28, 0, 0), side * 0.13, theme().cardFace.fill);
    painter.fillRect(sheet.adjusted(0, side * 0.28, 0, -side * 0.5), theme().cardFace.fill);
    const bool isSmall = side < em(5);
    const QString month =
        QLocale().standaloneMonthName(day.month(), isSmall ? QLocale::ShortFormat : QLocale::LongFormat);
    paintFittedText(painter, sheet.adjusted(3, 0, -3, -side * 0.72), month.toUpper(),
                    boardFont(side * (isSmall ? 0.2 : 0.125)), theme().eye.fill);
    paintFittedText(painter, sheet.adjusted(0, side * 0.28, 0, 0), QString::number(day.day()), boardFont(side * 0.48),
                    theme().cardFace.ink);
    for (const auto& [place, size] :
         {std::pair{QPointF(-0.85, -0.15), 0.34}, {QPointF(0.92, -0.3), 0.2}, {QPointF(0.82, 0.22), 0.42}})
        paintStar(painter, centredSquare(rect.center() + place * side, side * size), theme().star);
}

void paintPodiumCover(QPainter& painter, const QRectF& rect, const std::vector<PlacedFace>& faces)
{
    painter.fillRect(rect, theme().tint(Hue::Violet));
    const qreal side = std::min(rect.height() * 0.36, rect.width() * 0.24);
    for (int index = 0; const auto& [face, place] : faces | std::views::take(3)) {
        const qreal centre = rect.center().x() + std::array{0.0, -1.2, 1.2}[index++] * side;
        const qreal height = side * (1.3 - 0.25 * place.value_or(4));
        const QRectF step(centre - side * 0.57, rect.bottom() - height, side * 1.14, height);
        fillRounded(painter, step.adjusted(0, 0, 0, side), side * 0.12, metalOf(place.value_or(4)));
        if (place)
            paintHeadline(painter, centredSquare(step.center(), side * 0.55), QString::number(*place), inkOnMetal());
        const QRectF head = centredSquare({centre, step.top() - side * 0.54}, side);
        face(painter, head);
        if (place == 1)
            paintCrown(painter, head);
    }
}

} // namespace recre
