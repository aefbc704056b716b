#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/games/morpion/Stroke.h"
#include "app/kit/theme/Tween.h"

namespace recre::morpion {

/// A player's pen, chalk, brush or wand. It shows while it draws, and times what it draws.
class PenItem : public BoxItem {
public:
    /// Shows a drawing up to `progress`, and returns where its end is in the scene.
    using Writing = std::function<QPointF(qreal progress)>;

    PenItem();

    /// `side` is that of the square whose diagonal the pen fills.
    void setLook(Ink ink, qreal side);
    /// Completes what was being drawn, and starts on `writing`, all of which lies in `area`.
    void write(Writing writing, const QRectF& area, std::chrono::milliseconds duration);
    /// Completes what was being drawn, and disappears.
    void finish();

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    void follow();
    void place();

    Ink m_ink;
    qreal m_side = 1;
    Writing m_writing;
    QPointF m_tip;
    /// The diagonal from the tip to the other end, each part 1 or -1.
    QPoint m_lean{1, -1};
    Tween m_progress{[this] { follow(); }};
    Tween m_lift{[this] { place(); }};
};

} // namespace recre::morpion
