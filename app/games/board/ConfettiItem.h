#pragma once

#include "app/kit/theme/Tween.h"

#include <QGraphicsItem>

namespace recre {

/// The confetti that GameScene shows after a win. Each piece is a separate item, so a frame repaints little.
class ConfettiItem : public QGraphicsItem {
public:
    ConfettiItem();

    void burst(const QRectF& area);
    void stop() { m_flight.finish(); }

    QRectF boundingRect() const override { return {}; }
    void paint(QPainter* /*painter*/, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {}

private:
    struct Particle {
        QGraphicsRectItem* item;
        QPointF origin;
        QPointF velocity;
        qreal spin;
    };

    void fly();

    std::vector<Particle> m_particles;
    qreal m_gravity = 0;
    Tween m_flight{[this] { fly(); }};
};

} // namespace recre
