#include "core/games/snake/bot/filler/Planner.h"

namespace recre::snake {

namespace {

constexpr std::int64_t stepCost = 100;
/// Each detour is longer than the one before by a quarter, and by at least this many steps.
constexpr int detourStride = 6;
/// Bounds the time spent in one call of weighDetours().
constexpr std::int64_t effortPerCell = 100;

} // namespace

CellIndex Planner::step(BodyPath& bodyPath, const FoodMap& foodMap)
{
    m_start = bodyPath.now();
    if (m_route.empty()) {
        m_cost = std::numeric_limits<Cost>::max();
        weighTour(bodyPath, foodMap);
        weighQuickestFromHere(bodyPath, foodMap);
        weighDetours(bodyPath, foodMap, PreferredLane::RoundTheBlock);
        weighDetours(bodyPath, foodMap, PreferredLane::OffTheBlock);
    }
    weighOtherLane(bodyPath, foodMap);
    const CellIndex next = m_route.front();
    m_route.erase(m_route.begin());
    return next;
}

CellIndex Planner::keepTo(PreferredLane preferred, const BodyPath& bodyPath)
{
    const auto& [round, off] = bodyPath.oneWayGrid().lanesFrom(bodyPath.head());
    const bool goesRound = preferred == PreferredLane::RoundTheBlock ? bodyPath.isOpen(round) : !bodyPath.isOpen(off);
    return goesRound ? round.to : off.to;
}

/// Evaluates the route that always exists: a snake that grew at every step would cover the board, and so meet the food.
void Planner::weighTour(BodyPath& bodyPath, const FoodMap& foodMap)
{
    Route tour;
    while (!foodMap.holds(bodyPath.head())) {
        tour.push_back(keepTo(PreferredLane::RoundTheBlock, bodyPath));
        bodyPath.advance(tour.back(), true);
    }
    bodyPath.rewindTo(m_start);
    weighEnding(bodyPath, foodMap, tour);
}

void Planner::weighDetours(BodyPath& bodyPath, const FoodMap& foodMap, PreferredLane preferred)
{
    const std::int64_t effortLimit = m_routeSearch.effort() + effortPerCell * bodyPath.oneWayGrid().size().area();
    for (int length = detourStride; stepCost * (m_start + length) < m_cost && m_routeSearch.effort() < effortLimit;
         length += std::max(detourStride, length / 4)) {
        while (bodyPath.now() < m_start + length && !foodMap.holds(bodyPath.head())) {
            const CellIndex to = keepTo(preferred, bodyPath);
            bodyPath.advance(to, foodMap.holds(to));
        }
        weighQuickestFromHere(bodyPath, foodMap);
        if (foodMap.holds(bodyPath.head()))
            break;
    }
    bodyPath.rewindTo(m_start);
}

void Planner::weighOtherLane(BodyPath& bodyPath, const FoodMap& foodMap)
{
    const auto& [round, off] = bodyPath.oneWayGrid().lanesFrom(bodyPath.head());
    const Lane& other = round.to == m_route.front() ? off : round;
    if (!bodyPath.isOpen(other))
        return;
    bodyPath.advance(other.to, foodMap.holds(other.to));
    weighQuickestFromHere(bodyPath, foodMap);
    bodyPath.rewindTo(m_start);
}

void Planner::weighQuickestFromHere(BodyPath& bodyPath, const FoodMap& foodMap)
{
    if (const auto ending = m_routeSearch.routeToFood(bodyPath, foodMap))
        weighEnding(bodyPath, foodMap, *ending);
}

/// Evaluates the detour that `bodyPath` has made since m_start, followed by `ending`, and keeps it if it is the best.
void Planner::weighEnding(BodyPath& bodyPath, const FoodMap& foodMap, const Route& ending)
{
    const Tick endOfDetour = bodyPath.now();
    if (stepCost * (endOfDetour + std::ssize(ending)) >= m_cost)
        return;
    for (const CellIndex spot : ending)
        bodyPath.advance(spot, foodMap.holds(spot));
    const int freeCells = std::max(1, bodyPath.oneWayGrid().size().area() - bodyPath.length());
    const Cost cost = stepCost * bodyPath.now() + stepCost * m_routeSearch.totalDistance(bodyPath) / freeCells;
    if (cost < m_cost) {
        m_cost = cost;
        m_route.clear();
        for (Tick tick = m_start + 1; tick <= bodyPath.now(); ++tick)
            m_route.push_back(bodyPath.spotAt(tick));
    }
    bodyPath.rewindTo(endOfDetour);
}

} // namespace recre::snake
