#pragma once

#include <QVariantAnimation>

#include <chrono>
#include <functional>
#include <memory>

namespace recre {

/// An animated value that runs from 0 to 1 and stays there. With reduced motion it is 1 at once.
class Tween {
public:
    static constexpr std::chrono::milliseconds usualDuration{200};

    /// `onChange` is called with each new value.
    explicit Tween(std::function<void()> onChange) : m_onChange(std::move(onChange)) {}

    qreal value() const { return m_value; }
    bool isRunning() const { return m_value < 1; }

    /// Restarts from 0. The value stays at 0 during `delay`.
    void start(std::chrono::milliseconds duration = usualDuration, std::chrono::milliseconds delay = {});
    void finish();

private:
    std::function<void()> m_onChange;
    /// Made on first use: a board has hundreds of tweens, most of which never run.
    std::unique_ptr<QVariantAnimation> m_animation;
    qreal m_value = 1;
};

qreal easeOut(qreal progress);
/// An easing curve that rises from 0 to 1 and returns to 0.
qreal swell(qreal progress);

} // namespace recre
