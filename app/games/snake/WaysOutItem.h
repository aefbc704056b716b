#pragma once

#include "app/games/board/DrawnItem.h"
#include "core/play/Grid.h"

namespace recre::snake {

/// Arrows around the head of a blocked snake, showing the directions that are free.
class WaysOutItem : public BoxItem {
public:
    WaysOutItem() { setZValue(8); }

    /// Shows an arrow around `head` for each of `ways`, or hides the item if there are none.
    void point(std::vector<Direction> ways, const QRectF& head, const QRectF& field);
    const std::vector<Direction>& ways() const { return m_ways; }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    std::vector<Direction> m_ways;
    QRectF m_field;
};

} // namespace recre::snake
