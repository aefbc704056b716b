#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/kit/theme/Tween.h"
#include "core/games/morpion/Board.h"

namespace recre::morpion {

/// A mark in its cell, drawn as far as `progress` along its strokes.
void paintMark(QPainter& painter, const QRectF& cell, Mark mark, Hue hue, qreal progress = 1);
/// A small grid is drawn with a pen over the squares of the paper; a large one is those squares.
bool hasPennedGrid(GridSize size);
void paintRuling(QPainter& painter, const QRectF& board, GridSize size);
/// A game by those rules that the crosses have just won.
void paintSample(QPainter& painter, const QRectF& board, const Rules& rules);

class MarkItem : public BoxItem {
public:
    void setMark(std::optional<Mark> mark, Hue hue);
    void write(Mark mark, Hue hue);

    /// A mark leaves the edges of its cell bare, and they are half of its pixels.
    QRectF boundingRect() const override { return shrunk(BoxItem::boundingRect(), box().width() * 0.14); }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    std::optional<Mark> m_mark;
    Hue m_hue = Hue::Blue;
    Tween m_stroke{[this] { update(); }};
};

} // namespace recre::morpion
