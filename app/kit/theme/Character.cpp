#include "app/kit/theme/Character.h"

namespace recre {

void paintCharacter(QPainter& painter, const QRectF& rect, const QString& art, Expression /*expression*/)
{
    paintArt(painter, rect, art);
}

} // namespace recre
