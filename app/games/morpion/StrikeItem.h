#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/games/morpion/Stroke.h"

namespace recre::morpion {

/// The line that strikes through the winning row, over its marks.
class StrikeItem : public BoxItem {
public:
    StrikeItem();

    /// Shows the whole line, from the cell `first` to the cell `last`.
    void setRow(const QRectF& first, const QRectF& last, Hue hue);
    /// Shows only that much of the line. Returns where the pen then is in the scene.
    QPointF writeTo(qreal progress);

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    Stroke m_stroke;
    Hue m_hue = Hue::Blue;
    qreal m_width = 1;
    qreal m_written = 1;
};

} // namespace recre::morpion
