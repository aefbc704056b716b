#include "app/games/cards/CardBacks.h"

#include "app/games/cards/CardPainter.h"
#include "app/kit/theme/Appearance.h"

#include <QSvgRenderer>

namespace recre {
namespace {

/// Covers `area` with the illustration of a back. It is as wide as the widest card, and a narrower card shows its
/// middle.
void paintBackArt(QPainter& painter, const QRectF& area, CardBack back)
{
    QSvgRenderer art(":/resources/art/memory/" + idOf(back).section('/', 1) + ".svg");
    QRectF whole({}, art.viewBoxF().size().scaled(area.size(), Qt::KeepAspectRatioByExpanding));
    whole.moveCenter(area.center());
    art.render(&painter, whole);
}

void paintBackedCard(QPainter& painter, const QRectF& card, CardBack back)
{
    const qreal unit = std::min(card.width(), card.height());
    const QRectF print = shrunk(card, std::max(1.0, std::round(unit * 0.045)));
    const qreal radius = cardRadius(card) * 0.68;
    paintBlankCard(painter, card);
    if (back != CardBack::Plain) {
        paintInRounded(painter, print, radius,
                       [back](QPainter& inner, const QRectF& area) { paintBackArt(inner, area, back); });
        return;
    }
    const auto [fill, ink] = theme().cardBack;
    fillRounded(painter, print, radius, fill);
    strokeRounded(painter, shrunk(card, unit * 0.1), cardRadius(card) * 0.4, withAlpha(ink, 0.4),
                  std::max(1.0, unit * 0.018));
    paintBackEmblem(painter, card, ink, unit * 0.04);
}

} // namespace

void paintCardBack(QPainter& painter, const QRectF& cell, CardBack back)
{
    paintCached(painter, cell, idOf(back),
                [back](QPainter& sprite, const QRectF& rect) { paintBackedCard(sprite, cardIn(rect), back); });
}

void paintBackEmblem(QPainter& painter, const QRectF& card, const QColor& ink, qreal lineWidth)
{
    const PainterScope scope(painter);
    const qreal unit = std::min(card.width(), card.height());
    const QPointF across(unit * 0.17, 0);
    const QPointF down(0, unit * 0.24);
    const QPointF centre = card.center();
    painter.setPen(roundPen(ink, lineWidth));
    painter.drawPolygon(QPolygonF({centre - across, centre - down, centre + across, centre + down}));
    fillDisc(painter, centre, unit * 0.045, ink);
}

void paintBackSample(QPainter& painter, const QRectF& rect, CardBack back)
{
    const QRectF square = centredSquare(rect.center(), std::min(rect.width(), rect.height()));
    paintCached(painter, square, "sample/" + idOf(back), [back](QPainter& sprite, const QRectF& area) {
        const qreal side = area.width();
        const QRectF card = QRectF(side * 0.2, side * 0.08, side * 0.74, side * 0.86).toRect();
        {
            const PainterScope scope(sprite);
            sprite.translate(area.center() - QPointF(side * 0.07, side * 0.01));
            sprite.rotate(-10);
            sprite.scale(0.94, 0.94);
            paintBackedCard(sprite, card.translated(-card.center()), back);
        }
        paintBackedCard(sprite, card, back);
    });
}

} // namespace recre
