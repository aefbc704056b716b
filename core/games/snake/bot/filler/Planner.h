#pragma once

#include "core/games/snake/bot/filler/SafeRouteSearch.h"

namespace recre::snake {

/// Chooses Filler's route to food, keeping a safe snake safe at every step. The quickest route often walls off part of
/// the board, so a route costs its own steps plus the mean distance that it leaves to the next food. Several routes are
/// compared: each is a detour, followed by the quickest way from there.
class Planner {
public:
    explicit Planner(const OneWayGrid& oneWayGrid) : m_routeSearch(oneWayGrid) {}

    /// Drops the route, when the snake or the food is not where it was expected.
    void forget() { m_route.clear(); }
    /// The cell to enter now. `bodyPath` must have no stepsUntilSafe, and is restored; `foodMap` must not be empty.
    CellIndex step(BodyPath& bodyPath, const FoodMap& foodMap);

private:
    /// A route's cost in hundredths of a step, counted from the BodyPath's first tick so that it stays valid en route.
    using Cost = std::int64_t;
    /// The lane that a detour takes whenever it is open, as in the wall-following method for mazes.
    enum class PreferredLane : std::uint8_t { RoundTheBlock, OffTheBlock };

    static CellIndex keepTo(PreferredLane preferred, const BodyPath& bodyPath);

    void weighTour(BodyPath& bodyPath, const FoodMap& foodMap);
    void weighDetours(BodyPath& bodyPath, const FoodMap& foodMap, PreferredLane preferred);
    void weighOtherLane(BodyPath& bodyPath, const FoodMap& foodMap);
    void weighQuickestFromHere(BodyPath& bodyPath, const FoodMap& foodMap);
    void weighEnding(BodyPath& bodyPath, const FoodMap& foodMap, const Route& ending);

    SafeRouteSearch m_routeSearch;
    /// The real snake's tick on the BodyPath; later ticks are steps being tried.
    Tick m_start = 0;
    /// The best route so far.
    Route m_route;
    Cost m_cost = 0;
};

} // namespace recre::snake
