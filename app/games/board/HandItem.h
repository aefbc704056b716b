#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/kit/theme/Tween.h"

namespace recre {

/// A hand that goes from place to place and taps, a few times over, then rests on the last.
class HandItem : public BoxItem {
public:
    struct Tap {
        QPointF place;
        /// How far the finger then pushes.
        QPointF push;
        bool ripples = true;

        friend bool operator==(const Tap&, const Tap&) = default;
    };

    /// `onTouch` is called when touched() changes as the hand moves.
    explicit HandItem(std::function<void()> onTouch);

    /// With no taps, it goes away. The same taps again do not start it anew.
    void perform(std::vector<Tap> taps, qreal side);
    const std::vector<Tap>& taps() const { return m_taps; }
    /// The index of the tap that the finger is on.
    std::optional<int> touched() const { return m_touched; }
    bool isMoving() const { return m_show.isRunning(); }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    int tapCount() const;
    void moveOn();

    std::function<void()> m_onTouch;
    std::vector<Tap> m_taps;
    qreal m_side = 0;
    std::optional<int> m_touched;
    /// How far the present tap has gone, from 0 as the finger lands to 1.
    qreal m_press = 1;
    Tween m_show{[this] { moveOn(); }};
};

} // namespace recre
