#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/kit/theme/Tween.h"

namespace recre::pong {

/// A picture on the court that swells for a moment when something happens to it: an obstacle, a bonus, a seat's lives.
class SwellingItem : public BoxItem {
public:
    SwellingItem(Drawing drawing, qreal z) : m_drawing(std::move(drawing)) { setZValue(z); }

    /// Puts the picture in `rect`. The item's box is larger, to leave room for the swell.
    void place(const QRectF& rect)
    {
        m_margin = std::ceil(std::min(rect.width(), rect.height()) * 0.16);
        setBox(shrunk(rect, -m_margin));
    }
    void pop() { m_pop.start(std::chrono::milliseconds(260)); }
    void stop() { m_pop.finish(); }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override
    {
        const PainterScope scope(painter);
        const QRectF picture = shrunk(rect, m_margin);
        if (m_pop.isRunning()) {
            const qreal growth = 2 * m_margin * swell(easeOut(m_pop.value()));
            scaleAbout(painter, rect, 1 + growth / picture.width(), 1 + growth / picture.height());
            smoothIfSmall(painter, rect);
        }
        m_drawing(painter, picture);
    }

private:
    Drawing m_drawing;
    qreal m_margin = 0;
    Tween m_pop{[this] { update(); }};
};

} // namespace recre::pong
