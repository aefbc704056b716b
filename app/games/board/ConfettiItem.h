#pragma once

#include "app/kit/theme/Confetti.h"
#include "app/kit/theme/Tween.h"

#include <QGraphicsItem>

namespace recre {

/// The confetti that GameScene shows after a win. Each piece is a separate item, so a frame repaints little.
class ConfettiItem : public QGraphicsItem {
public:
    ConfettiItem();

    void burst(const QRectF& area, Celebration celebration);
    void stop() { m_flight.finish(); }

    QRectF boundingRect() const override { return {}; }
    void paint(QPainter* /*painter*/, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {}

private:
    void fly();

    /// In the order of the child items.
    std::vector<ConfettiPiece> m_pieces;
    Tween m_flight{[this] { fly(); }};
};

} // namespace recre
