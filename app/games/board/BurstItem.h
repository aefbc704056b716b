#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/kit/theme/Tween.h"

namespace recre {

/// Sparks that fly out from a point and fade. See GameScene::burst().
class BurstItem : public BoxItem {
public:
    BurstItem();

    void start(QPointF centre, qreal radius, const QColor& colour);
    void stop() { m_flight.finish(); }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    void fly();

    QColor m_colour;
    Tween m_flight{[this] { fly(); }};
};

} // namespace recre
