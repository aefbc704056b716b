#pragma once

#include "app/kit/theme/Painting.h"

#include <QGraphicsItem>

namespace recre::snake {

/// The swelling that a meal makes in a snake: overlapping discs of its colour, under its body.
class BulgeItem : public QGraphicsItem {
public:
    struct Disc {
        QPointF centre;
        qreal radius = 0;
    };

    BulgeItem() { setZValue(2.5); }

    /// The discs are in scene coordinates. Without any, the item is hidden.
    void setDiscs(std::vector<Disc> discs, const QColor& colour);

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    std::vector<Disc> m_discs;
    QColor m_colour;
    QRectF m_bounds;
};

} // namespace recre::snake
