#pragma once

#include "app/games/pong/TrailPainter.h"

#include <QGraphicsItem>

namespace recre::pong {

/// The trail behind one ball. It changes only when the ball moves, so it needs no timer.
class TrailItem : public QGraphicsItem {
public:
    TrailItem() { setZValue(1); }

    const TrailLook& look() const { return m_look; }
    /// Sets the look, and the length in ball radii.
    void setLook(const TrailLook& look, qreal ballRadius, qreal length);
    /// Extends the trail to the ball's new place in the scene.
    void follow(QPointF ball);
    void clear();

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void trim();

    TrailLook m_look;
    Trail m_trail;
    QRectF m_bounds;
};

} // namespace recre::pong
