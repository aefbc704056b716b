#pragma once

#include "core/snake/filler/Scout.h"

namespace recre::snake {

/// Leads a safe snake to food, and keeps it safe. It starts from the quickest route, then weighs the other lane at each
/// fork: a route costs its own steps, plus those that the shape it leaves will add to the meals after it.
class Planner {
public:
    explicit Planner(const Streets& streets) : m_scout(streets) {}

    /// Drops the route, when the snake or the food is not where it was expected.
    void forget() { m_route.clear(); }
    /// The cell to enter now. `trail` has no misfit, and comes back as it was; `larder` is not empty.
    Spot step(Trail& trail, const Larder& larder);

private:
    using Cost = std::int64_t;

    void begin(Trail& trail, const Larder& larder);
    void weighFork(Trail& trail, const Larder& larder, std::size_t fork);
    Cost costOf(Trail& trail, std::span<const Spot> route);

    Scout m_scout;
    Route m_route;
    Cost m_cost = 0;
};

} // namespace recre::snake
