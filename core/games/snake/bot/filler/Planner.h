#pragma once

#include "core/games/snake/bot/filler/SafeRouteSearch.h"

namespace recre::snake {

/// Leads a safe snake to food, and keeps it safe at every step. The quickest route is often a poor one, as it walls off
/// part of the board. So a route costs its own steps plus the mean distance that it leaves to the next food, and the
/// planner weighs several: each is a detour, followed by the quickest way from there.
class Planner {
public:
    explicit Planner(const OneWayGrid& streets) : m_routeSearch(streets) {}

    /// Drops the route, when the snake or the food is not where it was expected.
    void forget() { m_route.clear(); }
    /// The cell to enter now. `trail` has no misfit, and comes back as it was; `larder` is not empty.
    Spot step(BodyPath& bodyPath, const FoodMap& foodMap);

private:
    /// In hundredths of a step, counted from the trail's first tick so that it holds all along the route.
    using Cost = std::int64_t;
    /// The lane that a detour takes whenever it is open. Keeping to either is like keeping one hand on the wall.
    enum class Hand : std::uint8_t { RoundTheBlock, OffTheBlock };

    static Spot keepTo(Hand hand, const BodyPath& bodyPath);

    void weighTour(BodyPath& bodyPath, const FoodMap& foodMap);
    void weighDetours(BodyPath& bodyPath, const FoodMap& foodMap, Hand hand);
    void weighOtherLane(BodyPath& bodyPath, const FoodMap& foodMap);
    void weighQuickestFromHere(BodyPath& bodyPath, const FoodMap& foodMap);
    void weighEnding(BodyPath& bodyPath, const FoodMap& foodMap, const Route& ending);

    SafeRouteSearch m_routeSearch;
    /// Where the real snake is on the trail; the ticks after it are steps being tried.
    Tick m_start = 0;
    /// The best route so far.
    Route m_route;
    Cost m_cost = 0;
};

} // namespace recre::snake
