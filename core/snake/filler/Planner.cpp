#include "core/snake/filler/Planner.h"

namespace recre::snake {

namespace {

constexpr int stepCost = 100;
constexpr int nextMealStepCost = 200;

/// A route that does not count on the tail moving. A safe snake always has such a lane, and never enters a cell twice
/// by them, so it comes to food in the end.
Route tourToFood(Trail& trail, const Larder& larder)
{
    const Tick start = trail.now();
    Route route;
    do {
        const auto [round, off] = trail.streets().lanesFrom(trail.head());
        const bool roundIsOpen = !trail.covers(round.to) && trail.loopClosedBy(round) < trail.tailTick();
        route.push_back(roundIsOpen ? round.to : off.to);
        trail.advance(route.back(), true);
    } while (!larder.holds(trail.head()));
    trail.rewindTo(start);
    return route;
}

} // namespace

Spot Planner::step(Trail& trail, const Larder& larder)
{
    if (m_route.empty())
        begin(trail, larder);
    weighFork(trail, larder, 0);
    const Spot next = m_route.front();
    m_route.erase(m_route.begin());
    return next;
}

void Planner::begin(Trail& trail, const Larder& larder)
{
    auto quickest = m_scout.routeToFood(trail, larder);
    m_route = quickest ? std::move(*quickest) : tourToFood(trail, larder);
    m_cost = costOf(trail, m_route);
}

void Planner::weighFork(Trail& trail, const Larder& larder, std::size_t fork)
{
    const Tick start = trail.now();
    for (const Spot spot : std::span(m_route).first(fork))
        trail.advance(spot, false);
    const auto& lanes = trail.streets().lanesFrom(trail.head());
    const Lane& other = lanes[lanes[0].to == m_route[fork] ? 1 : 0];
    if (other.to != nowhere && !trail.covers(other.to) && trail.loopClosedBy(other) < trail.tailTick()) {
        trail.advance(other.to, false);
        if (auto rest = m_scout.routeToFood(trail, larder)) {
            trail.rewindTo(trail.now() - 1);
            rest->insert(rest->begin(), other.to);
            if (const Cost cost = costOf(trail, *rest); cost < m_cost) {
                m_cost = cost;
                m_route.resize(fork);
                m_route.insert(m_route.end(), rest->begin(), rest->end());
            }
        }
    }
    trail.rewindTo(start);
}

Planner::Cost Planner::costOf(Trail& trail, std::span<const Spot> route)
{
    const Tick start = trail.now();
    for (const Spot& spot : route)
        trail.advance(spot, &spot == &route.back());
    const Cost freeCells = std::max(1, trail.streets().size().area() - trail.length());
    const Cost cost = Cost{stepCost} * trail.now() + Cost{nextMealStepCost} * m_scout.totalDistance(trail) / freeCells;
    trail.rewindTo(start);
    return cost;
}

} // namespace recre::snake
