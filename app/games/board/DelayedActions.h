#pragma once

#include <QObject>

#include <chrono>
#include <functional>

namespace recre {

/// The later steps of an animation, such as a sound or sparks, which a redraw or the next move may cancel.
class DelayedActions {
public:
    /// Calls `action` after `delay`, with reduced motion too.
    void add(std::chrono::milliseconds delay, std::function<void()> action);
    void cancel();

private:
    QObject m_timers;
};

} // namespace recre
