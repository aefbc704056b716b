#pragma once

#include "core/games/snake/bot/Forecast.h"

#include <functional>
#include <span>

namespace recre::snake {

using Path = std::deque<Direction>;

/// A breadth-first search of where a snake can go from the end of a forecast.
class ReachSearch {
public:
    /// Which of several equally short ways is kept.
    enum class PathStyle : std::uint8_t { Straight, Hugging };
    enum class Verdict : std::uint8_t { Enter, Avoid, Stop };
    /// Called on the way into each new place.
    using Judge = std::function<Verdict(const Pose&)>;

    struct Place {
        Pose pose;
        int parent = -1;
        int cost = 0;
    };

    /// Draws the order in which directions are tried, so that play varies and never settles into a loop.
    void shuffle(Random& random) { random.shuffle(m_ways); }
    const std::array<Direction, 4>& ways() const { return m_ways; }

    /// Goes on from at most `limit` places. The place at which `judge` stops the search is the last of places().
    void explore(const Forecast& forecast, int limit, PathStyle pathStyle, const Judge& judge);

    /// Nearest first, from the starting place.
    const std::vector<Place>& places() const { return m_places; }
    /// The places from this index on were reached, but not gone on from.
    int frontier() const { return m_frontier; }
    /// How many times two ways have met: about one for each cell of open ground, and none in a blind alley.
    int loops() const { return m_meetings / 2; }
    Path pathTo(int place) const;

private:
    /// The place found at a cell, or 0. Ice has one for each heading.
    using Visits = std::array<int, 4>;

    bool goOnFrom(int parent, const Forecast& forecast, PathStyle pathStyle, const Judge& judge);
    bool crossesItself(const Place& place) const;

    std::array<Direction, 4> m_ways = allDirections;
    std::vector<Place> m_places;
    CellNotes<Visits> m_visits;
    int m_frontier = 0;
    int m_meetings = 0;
};

} // namespace recre::snake
