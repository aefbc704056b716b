#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/kit/theme/Tween.h"

namespace recre {

/// The « +1 » that rises and fades where points were won. See GameScene::popPoints().
class PointsItem : public BoxItem {
public:
    void pop(int points, Hue hue, QPointF place, qreal height);

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    void rise();

    QString m_text;
    Hue m_hue = Hue::Gold;
    QRectF m_start;
    Tween m_rise{[this] { rise(); }};
};

} // namespace recre
