#pragma once

#include "core/games/morpion/bot/engine/Engine.h"

namespace recre::morpion::engine {

/// Counts the nodes of a search, and tells when its budget is spent.
class BudgetTracker {
public:
    explicit BudgetTracker(Budget budget) : m_budget(std::move(budget)) {}

    bool isSpent() const { return m_spent; }

    void countNode()
    {
        if (m_nodes++ % nodesBetweenChecks == 0)
            m_spent = m_spent || isOutOfNodes() || isOutOfTime() || m_budget.cancellation.isRequested();
    }

private:
    using Clock = std::chrono::steady_clock;

    static constexpr int nodesBetweenChecks = 128;

    bool isOutOfNodes() const { return m_budget.nodes && m_nodes > *m_budget.nodes; }
    bool isOutOfTime() const
    {
        return m_budget.time &&
               std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - m_start) >= *m_budget.time;
    }

    Budget m_budget;
    Clock::time_point m_start = Clock::now();
    std::int64_t m_nodes = 0;
    bool m_spent = false;
};

} // namespace recre::morpion::engine
