#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/kit/theme/Tween.h"

namespace recre::pong {

/// A number on the court, which pops when it grows: a score, or the length of a rally.
class NumberItem : public BoxItem {
public:
    int number() const { return m_number; }
    /// Shows a number at rest.
    void setNumber(int number, const QColor& colour);
    void pop() { m_pop.start(std::chrono::milliseconds(400)); }
    /// Sets how much of a ring around the number is drawn, from 0 to 1. At first there is no ring.
    void setRing(qreal share) { m_ring = share; }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    int m_number = 0;
    /// An outline stays sharp while it pops, and takes no room in the pixmap cache.
    QPainterPath m_figures;
    QColor m_colour;
    std::optional<qreal> m_ring;
    Tween m_pop{[this] { update(); }};
};

} // namespace recre::pong
