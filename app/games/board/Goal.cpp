#include "app/games/board/Goal.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Glyph.h"

namespace recre {

void paintGoal(QPainter& painter, const QRectF& rect, const Goal& goal)
{
    const bool isUpright = rect.height() > rect.width();
    const qreal side = std::min(std::min(rect.width(), rect.height()), std::max(rect.width(), rect.height()) / 2.5);
    const QPointF shift = (isUpright ? QPointF(0, side) : QPointF(side, 0)) * 0.75;
    const QRectF after = centredSquare(rect.center() + shift, side).toRect();
    goal.before(painter, centredSquare(rect.center() - shift, side).toRect());
    goal.after(painter, after);

    const QRectF star = centredSquare(after.topRight() + QPointF(-side, side) * 0.06, side * 0.32);
    paintStar(painter, shrunk(star, -side * 0.025), theme().eye.ink);
    paintStar(painter, star, theme().star);

    const PainterScope scope(painter);
    painter.translate(rect.center());
    painter.rotate(isUpright ? 90 : 0);
    paintGlyph(painter, Glyph::Arrow, centredSquare({}, side * 0.45), theme().text);
}

void paintInfoCard(QPainter& painter, const QRectF& rect)
{
    const qreal radius = std::min(rect.width(), rect.height()) * 0.1;
    fillRounded(painter, rect, radius, theme().card);
    strokeRounded(painter, rect, radius, theme().control, 1.5);
}

} // namespace recre
