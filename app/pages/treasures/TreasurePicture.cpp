#include "app/pages/treasures/TreasurePicture.h"

#include "app/kit/theme/Awards.h"

namespace recre {

Drawing treasurePicture(const Wearable& item, const Portrait& wearer, Frontends frontends)
{
    if (const auto* sticker = std::get_if<Sticker>(&item); sticker != nullptr && !sticker->picture.isEmpty())
        return [picture = sticker->picture](QPainter& painter, const QRectF& rect) {
            paintSticker(painter, rect, picture);
        };
    for (const Frontend* frontend : frontends) {
        if (const Drawing drawing = frontend->treasurePicture(item, wearer.hue)) {
            const QString key = idOf(item) + QString::number(static_cast<int>(wearer.hue));
            return [drawing, key](QPainter& painter, const QRectF& rect) {
                paintCached(painter, centredSquare(rect.center(), std::min(rect.width(), rect.height())).toRect(), key,
                            drawing);
            };
        }
    }
    Portrait portrait{wearer.art, wearer.hue};
    portrait.outfit.wear(item);
    return portrait;
}

} // namespace recre
