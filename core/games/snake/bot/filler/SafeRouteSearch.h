#pragma once

#include "core/games/snake/bot/filler/BodyPath.h"
#include "core/games/snake/bot/filler/FoodMap.h"

#include <optional>

namespace recre::snake {

/// A breadth-first search ahead of a safe snake, along the routes on which it stays safe. It counts on the tail moving
/// away meanwhile. It keeps only the earliest way into each cell, so it misses the routes that need a detour.
class SafeRouteSearch {
public:
    explicit SafeRouteSearch(const OneWayGrid& streets);

    /// The quickest route to food, and among those the one that keeps closest to the body and the rim.
    std::optional<Route> routeToFood(const BodyPath& bodyPath, const FoodMap& foodMap);
    /// The steps needed to reach each free cell, added up. It is an estimate, which sees only the loops that a route
    /// would close with the body, not with itself.
    int totalDistance(const BodyPath& bodyPath);
    /// Grows with the time spent searching, and is the same on every machine.
    std::int64_t effort() const { return m_effort; }

private:
    struct Arrival {
        Tick tick = never;
        Spot from = nowhere;
        int contacts = 0;
    };

    void start(const BodyPath& bodyPath);
    void reach(const BodyPath& bodyPath, Spot spot, const Arrival& arrival);
    bool mayTake(const BodyPath& bodyPath, Spot from, const Lane& lane);
    bool mightTake(const BodyPath& bodyPath, Spot from, const Lane& lane) const;
    Route routeTo(const BodyPath& bodyPath, Spot spot) const;

    std::vector<Arrival> m_arrivals;
    /// The earliest tick at which any route of this search passes each pivot.
    std::vector<Tick> m_firstBeside;
    std::vector<Spot> m_queue;
    std::int64_t m_effort = 0;
};

} // namespace recre::snake
