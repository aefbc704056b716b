#pragma once

#include "app/kit/input/Intent.h"

#include <QPointF>

#include <chrono>

namespace recre {

/// Converts a stick or a directional pad into four key-like directions. A diagonal keeps the direction already held.
class DirectionFilter {
public:
    using Time = std::chrono::milliseconds;

    /// Returns the intents for a new position. `push` has length 1 at the rim. Call often while isPushed().
    std::vector<Intent> follow(QPointF push, Time now);
    bool isPushed() const { return m_isPushed; }

private:
    std::optional<Direction> directionOf(QPointF push, Time now);

    std::optional<Direction> m_held;
    bool m_isPushed = false;
    Time m_nextRepeat{};
    Time m_settled{};
};

} // namespace recre
