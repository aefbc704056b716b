#pragma once

#include "core/games/snake/bot/Forecast.h"

#include <functional>
#include <span>

namespace recre::snake {

using Path = std::deque<Direction>;

/// A breadth-first search of where a snake can go from the end of a Forecast. Used by Lookahead.
class ReachSearch {
public:
    /// Which of several equally short ways is kept.
    enum class PathStyle : std::uint8_t { Straight, Hugging };
    enum class Verdict : std::uint8_t { Enter, Avoid, Stop };
    /// Called for each new place, to decide whether the search enters it, avoids it or stops.
    using Judge = std::function<Verdict(const Pose&)>;

    struct Place {
        Pose pose;
        int parent = -1;
        int cost = 0;
    };

    /// Draws the order in which directions are tried, so that play varies and never settles into a loop.
    void shuffle(Random& random) { random.shuffle(m_ways); }
    const std::array<Direction, 4>& ways() const { return m_ways; }

    /// Runs the search, expanding at most `limit` places. The place at which `judge` stops it is the last of places().
    void explore(const Forecast& forecast, int limit, PathStyle pathStyle, const Judge& judge);

    /// The places reached, nearest first, beginning with the starting place.
    const std::vector<Place>& places() const { return m_places; }
    /// The index of the first place that was reached but not expanded.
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
