#include "app/pages/home/Covers.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Awards.h"

#include <QLocale>

#include <ranges>

namespace recre {

void paintCalendarSheet(QPainter& painter, const QRectF& rect, QDate day, const Drawing& picture)
{
    const qreal side = std::min(rect.width(), rect.height());
    const QRectF sheet = centredSquare(rect.center(), side).adjusted(side * 0.04, 0, -side * 0.04, 0);
    const QRectF page = sheet.adjusted(0, side * 0.28, 0, 0);
    fillRounded(painter, sheet, side * 0.13, theme().cardBack.fill);
    fillRounded(painter, page, side * 0.13, theme().cardFace.fill);
    painter.fillRect(page.adjusted(0, 0, 0, -side * 0.5), theme().cardFace.fill);
    if (picture) {
        for (const qreal x : {0.3, 0.7})
            fillDisc(painter, sheet.topLeft() + QPointF(x * sheet.width(), side * 0.14), side * 0.05,
                     theme().cardFace.fill);
        picture(painter, shrunk(page, side * 0.06).toRect());
        return;
    }
    const bool isSmall = side < em(5);
    const QString month =
        QLocale().standaloneMonthName(day.month(), isSmall ? QLocale::ShortFormat : QLocale::LongFormat);
    paintFittedText(painter, sheet.adjusted(3, 0, -3, -side * 0.72), month.toUpper(),
                    boardFont(side * (isSmall ? 0.2 : 0.125)), theme().eye.fill);
    paintFittedText(painter, page, QString::number(day.day()), boardFont(side * 0.48), theme().cardFace.ink);
}

void paintChallengeCover(QPainter& painter, const QRectF& rect, QDate day, const Frontend& frontend)
{
    painter.fillRect(rect, theme().tint(Hue::Gold));
    const qreal side = std::min(rect.height() * 0.72, rect.width() * 0.36);
    paintCalendarSheet(painter, centredSquare(rect.center() - QPointF(side * 0.68, 0), side), day);
    const QRectF card(rect.center() - QPointF(side * 0.08, side / 2), QSizeF(side * 1.25, side));
    fillRounded(painter, card, side * 0.13, theme().card);
    frontend.cover()(painter, shrunk(card, side * 0.05).adjusted(0, 0, 0, -side * 0.22).toRect());
    paintHeadline(painter, shrunk(card, side * 0.04).adjusted(0, side * 0.7, 0, 0), frontend.game().title(),
                  theme().text);
    paintStar(painter, centredSquare(card.topRight() + QPointF(-0.04, 0.06) * side, side * 0.34), theme().star);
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
