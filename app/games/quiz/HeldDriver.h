#pragma once

#include "core/play/TurnDriver.h"

namespace recre::quiz {

/// A TurnDriver whose computers wait while a verdict is on show.
class HeldDriver : public TurnDriver {
public:
    using TurnDriver::TurnDriver;

    void setActive(bool active) override
    {
        m_isOnScreen = active;
        TurnDriver::setActive(active && !m_isHeld);
    }

    void setHeld(bool held)
    {
        m_isHeld = held;
        setActive(m_isOnScreen);
    }

private:
    bool m_isOnScreen = false;
    bool m_isHeld = false;
};

} // namespace recre::quiz
