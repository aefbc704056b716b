#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/games/pong/TrailPainter.h"
#include "app/kit/theme/Tween.h"
#include "core/play/Grid.h"

namespace recre::pong {

/// A ring and a fan of a trail's motifs, thrown into the court from a return or a goal. It lies under the ball.
class SplashItem : public BoxItem {
public:
    SplashItem(int motifs, std::chrono::milliseconds duration);

    void start(QPointF origin, Direction way, qreal reach, const TrailLook& look);
    void stop() { m_flight.finish(); }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    void fly();

    int m_motifs;
    std::chrono::milliseconds m_duration;
    QPointF m_origin;
    /// As long as the splash reaches.
    QPointF m_way;
    TrailLook m_look;
    Tween m_flight{[this] { fly(); }};
};

} // namespace recre::pong
