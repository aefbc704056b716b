#include "core/games/snake/bot/filler/SafeRouteSearch.h"

namespace recre::snake {

namespace {

constexpr Tick notYet = std::numeric_limits<Tick>::max();
/// Reaching a cell takes about as long as looking that many steps back along a route.
constexpr int cellEffort = 4;

/// The sides of `spot` that touch the rim, or the body as it will be at `tick`.
int contactsAt(const BodyPath& bodyPath, CellIndex spot, Tick tick)
{
    return static_cast<int>(std::ranges::count_if(bodyPath.oneWayGrid().neighboursOf(spot), [&](CellIndex neighbour) {
        return neighbour == nowhere || bodyPath.lastOn(neighbour) > tick - bodyPath.length();
    }));
}

} // namespace

SafeRouteSearch::SafeRouteSearch(const OneWayGrid& oneWayGrid)
    : m_arrivals(oneWayGrid.size().area()), m_firstBeside(oneWayGrid.pivotCount())
{
    m_queue.reserve(m_arrivals.size());
}

std::optional<Route> SafeRouteSearch::routeToFood(const BodyPath& bodyPath, const FoodMap& foodMap)
{
    start(bodyPath);
    std::size_t next = 0;
    while (next < m_queue.size()) {
        const CellIndex from = m_queue[next++];
        if (foodMap.holds(from))
            return routeTo(bodyPath, from);
        const Tick tick = m_arrivals[from].tick + 1;
        for (const Lane& lane : bodyPath.oneWayGrid().lanesFrom(from)) {
            if (lane.to == nowhere)
                continue;
            Arrival& known = m_arrivals[lane.to];
            if ((known.tick != never && known.tick < tick) || !mayTake(bodyPath, from, lane))
                continue;
            const Arrival arrival{tick, from, m_arrivals[from].contacts + contactsAt(bodyPath, lane.to, tick)};
            if (known.tick == never)
                reach(bodyPath, lane.to, arrival);
            else if (arrival.contacts > known.contacts)
                known = arrival;
        }
    }
    return std::nullopt;
}

int SafeRouteSearch::totalDistance(const BodyPath& bodyPath)
{
    start(bodyPath);
    int unreached = bodyPath.oneWayGrid().size().area() - bodyPath.length();
    int total = 0;
    int distance = 0;
    for (std::size_t next = 0; next < m_queue.size() && unreached > 0; ++next) {
        const CellIndex from = m_queue[next];
        distance = m_arrivals[from].tick + 1 - bodyPath.now();
        for (const Lane& lane : bodyPath.oneWayGrid().lanesFrom(from)) {
            if (lane.to == nowhere || m_arrivals[lane.to].tick != never || !mightTake(bodyPath, from, lane))
                continue;
            reach(bodyPath, lane.to, {.tick = bodyPath.now() + distance, .from = from});
            if (!bodyPath.covers(lane.to)) {
                total += distance;
                --unreached;
            }
        }
    }
    return total + unreached * distance;
}

void SafeRouteSearch::start(const BodyPath& bodyPath)
{
    for (const CellIndex spot : m_queue)
        m_arrivals[spot] = {};
    m_queue.assign(1, bodyPath.head());
    m_arrivals[bodyPath.head()].tick = bodyPath.now();
    std::ranges::fill(m_firstBeside, notYet);
}

inline void SafeRouteSearch::reach(const BodyPath& bodyPath, CellIndex spot, const Arrival& arrival)
{
    m_effort += cellEffort;
    m_arrivals[spot] = arrival;
    m_queue.push_back(spot);
    for (const Pivot pivot : bodyPath.oneWayGrid().pivotsAt(spot))
        m_firstBeside[pivot] = std::min(m_firstBeside[pivot], arrival.tick);
}

inline bool SafeRouteSearch::mayTake(const BodyPath& bodyPath, CellIndex from, const Lane& lane)
{
    const Tick tail = m_arrivals[from].tick - bodyPath.length() + 1;
    if (bodyPath.lastOn(lane.to) >= tail)
        return false;
    if (lane.reaches == noPivot)
        return true;
    // The route that leads here may itself have passed the pivot, later than the body did.
    const Tick earliest = std::max(tail, m_firstBeside[lane.reaches]);
    for (CellIndex spot = from; m_arrivals[spot].tick >= earliest; spot = m_arrivals[spot].from) {
        ++m_effort;
        const auto [block, corner] = bodyPath.oneWayGrid().pivotsAt(spot);
        if (block == lane.reaches || corner == lane.reaches)
            return spot == lane.oncoming;
    }
    return bodyPath.loopClosedBy(lane) < tail;
}

inline bool SafeRouteSearch::mightTake(const BodyPath& bodyPath, CellIndex from, const Lane& lane) const
{
    const Tick tail = m_arrivals[from].tick - bodyPath.length() + 1;
    return bodyPath.lastOn(lane.to) < tail &&
           (bodyPath.loopClosedBy(lane) < tail || m_firstBeside[lane.reaches] != notYet ||
            bodyPath.lastBeside(lane.reaches) == bodyPath.now());
}

Route SafeRouteSearch::routeTo(const BodyPath& bodyPath, CellIndex spot) const
{
    Route route;
    for (; spot != bodyPath.head(); spot = m_arrivals[spot].from)
        route.push_back(spot);
    std::ranges::reverse(route);
    return route;
}

} // namespace recre::snake
