#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/kit/theme/Tween.h"
#include "core/games/morpion/Board.h"

namespace recre::morpion {

/// Paints a cross or a nought in `cell`. `progress`, from 0 to 1, is how much of its strokes is drawn.
void paintMark(QPainter& painter, const QRectF& cell, Mark mark, Hue hue, qreal progress = 1);
/// Whether the grid is small enough to be drawn as pen strokes over squared paper. A larger grid is the paper's
/// squares.
bool isSmallGrid(GridSize size);
void paintGridLines(QPainter& painter, const QRectF& board, GridSize size);
/// Paints a sample board for `rules`, on which the crosses have just won.
void paintSample(QPainter& painter, const QRectF& board, const Rules& rules);

/// The cross or nought in one cell of the Morpion scene. write() animates its strokes.
class MarkItem : public BoxItem {
public:
    void setMark(std::optional<Mark> mark, Hue hue);
    void write(Mark mark, Hue hue);

    /// Smaller than the cell: a mark leaves the edges empty, and they would be half of the pixels to repaint.
    QRectF boundingRect() const override { return shrunk(BoxItem::boundingRect(), box().width() * 0.14); }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    std::optional<Mark> m_mark;
    Hue m_hue = Hue::Blue;
    Tween m_stroke{[this] { update(); }};
};

} // namespace recre::morpion
