#pragma once

#include "app/games/board/DrawnItem.h"
#include "core/games/snake/level/Level.h"

namespace recre::snake {

/// A badge at the edge of the scrolling Snake view, with an arrow towards food that is out of sight.
class FoodPointer : public BoxItem {
public:
    FoodPointer() { setZValue(30); }

    /// Points the badge from `from` towards `food`, or hides it if `food` is in `view`.
    void aim(const QRectF& view, QPointF from, QPointF food, FoodKind kind, qreal side);

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    FoodKind m_kind = FoodKind::Apple;
    qreal m_angle = 0;
};

} // namespace recre::snake
