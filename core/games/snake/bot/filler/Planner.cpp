#include "core/games/snake/bot/filler/Planner.h"

namespace recre::snake {

namespace {

constexpr std::int64_t stepCost = 100;
/// Each detour is longer than the one before by a quarter, and by at least that many steps.
constexpr int detourStride = 6;
/// Bounds the time spent on the detours of one hand.
constexpr std::int64_t effortPerCell = 100;

} // namespace

Spot Planner::step(Trail& trail, const Larder& larder)
{
    m_start = trail.now();
    if (m_route.empty()) {
        m_cost = std::numeric_limits<Cost>::max();
        weighTour(trail, larder);
        weighQuickestFromHere(trail, larder);
        weighDetours(trail, larder, Hand::RoundTheBlock);
        weighDetours(trail, larder, Hand::OffTheBlock);
    }
    weighOtherLane(trail, larder);
    const Spot next = m_route.front();
    m_route.erase(m_route.begin());
    return next;
}

Spot Planner::keepTo(Hand hand, const Trail& trail)
{
    const auto& [round, off] = trail.streets().lanesFrom(trail.head());
    const bool goesRound = hand == Hand::RoundTheBlock ? trail.isOpen(round) : !trail.isOpen(off);
    return goesRound ? round.to : off.to;
}

/// The route that always exists: a snake that grew at every step would cover the board, and so meet the food.
void Planner::weighTour(Trail& trail, const Larder& larder)
{
    Route tour;
    while (!larder.holds(trail.head())) {
        tour.push_back(keepTo(Hand::RoundTheBlock, trail));
        trail.advance(tour.back(), true);
    }
    trail.rewindTo(m_start);
    weighEnding(trail, larder, tour);
}

void Planner::weighDetours(Trail& trail, const Larder& larder, Hand hand)
{
    const std::int64_t effortLimit = m_scout.effort() + effortPerCell * trail.streets().size().area();
    for (int length = detourStride; stepCost * (m_start + length) < m_cost && m_scout.effort() < effortLimit;
         length += std::max(detourStride, length / 4)) {
        while (trail.now() < m_start + length && !larder.holds(trail.head())) {
            const Spot to = keepTo(hand, trail);
            trail.advance(to, larder.holds(to));
        }
        weighQuickestFromHere(trail, larder);
        if (larder.holds(trail.head()))
            break;
    }
    trail.rewindTo(m_start);
}

void Planner::weighOtherLane(Trail& trail, const Larder& larder)
{
    const auto& [round, off] = trail.streets().lanesFrom(trail.head());
    const Lane& other = round.to == m_route.front() ? off : round;
    if (!trail.isOpen(other))
        return;
    trail.advance(other.to, larder.holds(other.to));
    weighQuickestFromHere(trail, larder);
    trail.rewindTo(m_start);
}

void Planner::weighQuickestFromHere(Trail& trail, const Larder& larder)
{
    if (const auto ending = m_scout.routeToFood(trail, larder))
        weighEnding(trail, larder, *ending);
}

/// The route weighed is the detour that `trail` has made since the start, then `ending`.
void Planner::weighEnding(Trail& trail, const Larder& larder, const Route& ending)
{
    const Tick endOfDetour = trail.now();
    if (stepCost * (endOfDetour + std::ssize(ending)) >= m_cost)
        return;
    for (const Spot spot : ending)
        trail.advance(spot, larder.holds(spot));
    const int freeCells = std::max(1, trail.streets().size().area() - trail.length());
    const Cost cost = stepCost * trail.now() + stepCost * m_scout.totalDistance(trail) / freeCells;
    if (cost < m_cost) {
        m_cost = cost;
        m_route.clear();
        for (Tick tick = m_start + 1; tick <= trail.now(); ++tick)
            m_route.push_back(trail.spotAt(tick));
    }
    trail.rewindTo(endOfDetour);
}

} // namespace recre::snake
