#include "app/kit/theme/Character.h"

#include "app/kit/theme/Figure.h"

#include <QSvgRenderer>

namespace recre {

void paintCharacter(QPainter& painter, const QRectF& rect, const QString& art, Expression expression)
{
    if (expression == Expression::Waiting)
        return paintArt(painter, rect, art);
    paintCached(painter, centredSquare(rect.center(), std::min(rect.width(), rect.height())),
                art + '/' + QString::number(static_cast<int>(expression)), [&](QPainter& sprite, const QRectF& area) {
                    QSvgRenderer(figureSvg(art, expression)).render(&sprite, area);
                });
}

} // namespace recre
