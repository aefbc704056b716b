#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/kit/theme/Tween.h"
#include "core/games/morpion/Board.h"

namespace recre::morpion {

/// A mark in its cell, drawn as far as `progress` along its strokes.
void paintMark(QPainter& painter, const QRectF& cell, Mark mark, qreal progress = 1);
/// The thick inner lines of a small grid, or squared paper for a large one.
void paintRuling(QPainter& painter, const QRectF& board, GridSize size);

class MarkItem : public BoxItem {
public:
    void setMark(std::optional<Mark> mark);
    void write(Mark mark);

    /// A mark leaves the edges of its cell bare, and they are half of its pixels.
    QRectF boundingRect() const override { return shrunk(BoxItem::boundingRect(), box().width() * 0.14); }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    std::optional<Mark> m_mark;
    Tween m_stroke{[this] { update(); }};
};

} // namespace recre::morpion
