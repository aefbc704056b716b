#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/kit/theme/Tween.h"

namespace recre {

/// The animated hand that shows a small child where to tap, used by GridScene and KeysItem. It repeats its taps a few
/// times, then rests on the last.
class HandItem : public BoxItem {
public:
    struct Tap {
        QPointF place;
        /// The offset by which the finger drags after touching `place`.
        QPointF push;
        bool ripples = true;

        friend bool operator==(const Tap&, const Tap&) = default;
    };

    /// `onTouch` is called when touched() changes as the hand moves.
    explicit HandItem(std::function<void()> onTouch);

    /// Starts the animation, or hides the hand if `taps` is empty. Passing the same taps again does not restart it.
    void perform(std::vector<Tap> taps, qreal side);
    const std::vector<Tap>& taps() const { return m_taps; }
    /// The index of the tap that the finger is on.
    std::optional<int> touched() const { return m_touched; }
    bool isMoving() const { return m_animation.isRunning(); }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    int tapCount() const;
    void updateAnimation();

    std::function<void()> m_onTouch;
    std::vector<Tap> m_taps;
    qreal m_side = 0;
    std::optional<int> m_touched;
    /// The progress of the current tap, from 0 as the finger lands to 1.
    qreal m_press = 1;
    Tween m_animation{[this] { updateAnimation(); }};
};

} // namespace recre
