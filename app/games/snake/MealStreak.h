#pragma once

#include "core/play/Grid.h"

#include <optional>

namespace recre::snake {

/// Counts the meals that a snake has eaten in quick succession. The pitch of each rises with the count.
class MealStreak {
public:
    /// Notes a meal at that step, and returns how many came before it in the streak. A streak lasts while each meal
    /// takes no more steps than crossing the field from corner to corner.
    int eat(int step, GridSize field)
    {
        m_count = m_lastStep && step - *m_lastStep <= field.width + field.height ? m_count + 1 : 0;
        m_lastStep = step;
        return m_count;
    }

private:
    std::optional<int> m_lastStep;
    int m_count = 0;
};

} // namespace recre::snake
