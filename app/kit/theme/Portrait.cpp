#include "app/kit/theme/Portrait.h"

#include "app/kit/theme/Appearance.h"

namespace recre {

void Portrait::operator()(QPainter& painter, const QRectF& rect) const
{
    const qreal side = std::floor(std::min(rect.width(), rect.height()));
    paintCached(painter, centredSquare(rect.center(), side), art + QString::number(static_cast<int>(hue)),
                [this, side](QPainter& sprite, const QRectF& disc) {
                    fillDisc(sprite, disc.center(), side / 2, theme().accent(hue));
                    // The illustrations are drawn for a light background, whatever the theme.
                    fillDisc(sprite, disc.center(), side / 2 - std::max(1.5, side * 0.035),
                             themeFor(ThemeId::Cahier).tint(hue));
                    paintArt(sprite, centredSquare(disc.center(), side * 0.72), art);
                });
}

} // namespace recre
