#pragma once

#include "core/games/pong/bot/Bot.h"
#include "core/play/Grid.h"

namespace recre::pong {

/// Turns one person's keys or pointer into strides. Whichever was used last is in charge.
class PaddleControls {
public:
    void setKey(Direction direction, bool pressed)
    {
        const int way = offset(direction).y;
        if (way == 0)
            return;
        std::erase(m_held, way);
        if (pressed) {
            m_held.push_back(way);
            m_tapped = way;
            m_pointer.reset();
        }
    }

    void setPointer(int y) { m_pointer = y; }

    int takeStrides(const Paddle& paddle)
    {
        // A key pressed and released between two ticks still counts for one.
        const int tapped = std::exchange(m_tapped, 0);
        if (!m_held.empty() || tapped != 0)
            return maxStrides * (m_held.empty() ? tapped : m_held.back());
        return m_pointer ? stridesTowards(paddle, *m_pointer) : 0;
    }

private:
    /// -1 for up and 1 for down, the latest last.
    std::vector<int> m_held;
    int m_tapped = 0;
    std::optional<int> m_pointer;
};

} // namespace recre::pong
