#pragma once

#include "app/kit/input/Intent.h"

#include <QPointF>

#include <chrono>

namespace recre {

/// Makes four keys of a stick or a directional pad. A diagonal is no direction: the one that was held stays held.
class DirectionFilter {
public:
    using Time = std::chrono::milliseconds;

    /// `push` has a length of 1 at the rim. Call it often while isPushed().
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
