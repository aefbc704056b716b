#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/games/morpion/Stroke.h"

namespace recre::morpion {

/// One layer of the stroke through the winning row.
class StrikeItem : public BoxItem {
public:
    /// The highlight is a wide band under the marks. The line is over them, and thin enough to leave a cross whole.
    enum class Layer : std::uint8_t { Highlight, Line };

    explicit StrikeItem(Layer layer);

    /// Shows the whole line, from the cell `first` to the cell `last`.
    void setRow(const QRectF& first, const QRectF& last, Hue hue);
    /// Shows only that much of the line. Returns where the pen then is in the scene.
    QPointF writeTo(qreal progress);

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    Layer m_layer;
    Stroke m_stroke;
    Hue m_hue = Hue::Blue;
    qreal m_width = 1;
    qreal m_written = 1;
};

} // namespace recre::morpion
