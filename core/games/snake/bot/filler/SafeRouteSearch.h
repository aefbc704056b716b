#pragma once

#include "core/games/snake/bot/filler/BodyPath.h"
#include "core/games/snake/bot/filler/FoodMap.h"

#include <optional>

namespace recre::snake {

/// Planner's breadth-first search along the routes on which a safe snake stays safe, allowing for the tail moving away
/// meanwhile. Only the earliest way into each cell is kept, so routes that need a detour are missed.
class SafeRouteSearch {
public:
    explicit SafeRouteSearch(const OneWayGrid& oneWayGrid);

    /// The quickest route to food, and among those the one that keeps closest to the body and the rim.
    std::optional<Route> routeToFood(const BodyPath& bodyPath, const FoodMap& foodMap);
    /// The sum of the steps needed to reach each free cell. An estimate: it sees only the loops that a route would
    /// close with the body, not with itself.
    int totalDistance(const BodyPath& bodyPath);
    /// A count of the work done so far, which unlike time is the same on every machine.
    std::int64_t effort() const { return m_effort; }

private:
    struct Arrival {
        Tick tick = never;
        CellIndex from = nowhere;
        int contacts = 0;
    };

    void start(const BodyPath& bodyPath);
    void reach(const BodyPath& bodyPath, CellIndex spot, const Arrival& arrival);
    bool mayTake(const BodyPath& bodyPath, CellIndex from, const Lane& lane);
    bool mightTake(const BodyPath& bodyPath, CellIndex from, const Lane& lane) const;
    Route routeTo(const BodyPath& bodyPath, CellIndex spot) const;

    std::vector<Arrival> m_arrivals;
    /// The earliest tick at which any route of this search passes each pivot.
    std::vector<Tick> m_firstBeside;
    std::vector<CellIndex> m_queue;
    std::int64_t m_effort = 0;
};

} // namespace recre::snake
