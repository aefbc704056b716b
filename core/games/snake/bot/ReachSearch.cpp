#include "core/games/snake/bot/ReachSearch.h"

namespace recre::snake {

void ReachSearch::explore(const Forecast& forecast, int limit, PathStyle pathStyle, const Judge& judge)
{
    m_visits.clear();
    m_places.assign(1, {forecast.pose()});
    m_meetings = 0;
    m_frontier = 0;
    while (m_frontier < std::min(limit, static_cast<int>(m_places.size())) &&
           goOnFrom(m_frontier, forecast, pathStyle, judge))
        ++m_frontier;
}

bool ReachSearch::goOnFrom(int parent, const Forecast& forecast, PathStyle pathStyle, const Judge& judge)
{
    const Place from = m_places[parent];
    std::array<Pose, 4> exits;
    int exitCount = 0;
    for (const Direction way : m_ways) {
        if (const auto to = forecast.peek(from.pose, way))
            exits[exitCount++] = *to;
    }

    for (const Pose& to : std::span(exits).first(exitCount)) {
        const int cost =
            pathStyle == PathStyle::Hugging ? exitCount : static_cast<int>(to.heading != from.pose.heading);
        const Place place{to, parent, from.cost + cost};
        const Visits visits = m_visits[to.head];
        const std::size_t slot = forecast.isOnIce(to) ? static_cast<std::size_t>(to.heading) : 0;
        if (visits != Visits{} && forecast.isOnIce(to) && crossesItself(place))
            continue;
        if (visits[slot] != 0) {
            ++m_meetings;
            if (Place& known = m_places[visits[slot]]; known.pose.steps == to.steps && place.cost < known.cost)
                known = place;
            continue;
        }
        const Verdict verdict = judge(to);
        if (verdict == Verdict::Avoid)
            continue;
        m_visits.edit(to.head)[slot] = static_cast<int>(m_places.size());
        m_places.push_back(place);
        if (verdict == Verdict::Stop)
            return false;
    }
    return true;
}

bool ReachSearch::crossesItself(const Place& place) const
{
    // Longer loops are rare, and show when the path is played.
    constexpr int longestLoop = 40;
    int earlier = place.parent;
    for (int left = std::min(place.pose.length(), longestLoop); left > 0 && earlier > 0; --left) {
        if (m_places[earlier].pose.head == place.pose.head)
            return true;
        earlier = m_places[earlier].parent;
    }
    return false;
}

Path ReachSearch::pathTo(int place) const
{
    Path path;
    for (; place > 0; place = m_places[place].parent)
        path.push_front(m_places[place].pose.heading);
    return path;
}

} // namespace recre::snake
