#include "core/games/snake/bot/filler/Scout.h"

namespace recre::snake {

namespace {

constexpr Tick notYet = std::numeric_limits<Tick>::max();
/// Reaching a cell takes about as long as looking that many steps back along a route.
constexpr int cellEffort = 4;

/// The sides of `spot` that touch the rim, or the body as it will be at `tick`.
int contactsAt(const Trail& trail, Spot spot, Tick tick)
{
    return static_cast<int>(std::ranges::count_if(trail.streets().neighboursOf(spot), [&](Spot neighbour) {
        return neighbour == nowhere || trail.lastOn(neighbour) > tick - trail.length();
    }));
}

} // namespace

Scout::Scout(const Streets& streets) : m_arrivals(streets.size().area()), m_firstBeside(streets.pivotCount())
{
    m_queue.reserve(m_arrivals.size());
}

std::optional<Route> Scout::routeToFood(const Trail& trail, const Larder& larder)
{
    start(trail);
    std::size_t next = 0;
    while (next < m_queue.size()) {
        const Spot from = m_queue[next++];
        if (larder.holds(from))
            return routeTo(trail, from);
        const Tick tick = m_arrivals[from].tick + 1;
        for (const Lane& lane : trail.streets().lanesFrom(from)) {
            if (lane.to == nowhere)
                continue;
            Arrival& known = m_arrivals[lane.to];
            if ((known.tick != never && known.tick < tick) || !mayTake(trail, from, lane))
                continue;
            const Arrival arrival{tick, from, m_arrivals[from].contacts + contactsAt(trail, lane.to, tick)};
            if (known.tick == never)
                reach(trail, lane.to, arrival);
            else if (arrival.contacts > known.contacts)
                known = arrival;
        }
    }
    return std::nullopt;
}

int Scout::totalDistance(const Trail& trail)
{
    start(trail);
    int unreached = trail.streets().size().area() - trail.length();
    int total = 0;
    int distance = 0;
    for (std::size_t next = 0; next < m_queue.size() && unreached > 0; ++next) {
        const Spot from = m_queue[next];
        distance = m_arrivals[from].tick + 1 - trail.now();
        for (const Lane& lane : trail.streets().lanesFrom(from)) {
            if (lane.to == nowhere || m_arrivals[lane.to].tick != never || !mightTake(trail, from, lane))
                continue;
            reach(trail, lane.to, {.tick = trail.now() + distance, .from = from});
            if (!trail.covers(lane.to)) {
                total += distance;
                --unreached;
            }
        }
    }
    return total + unreached * distance;
}

void Scout::start(const Trail& trail)
{
    for (const Spot spot : m_queue)
        m_arrivals[spot] = {};
    m_queue.assign(1, trail.head());
    m_arrivals[trail.head()].tick = trail.now();
    std::ranges::fill(m_firstBeside, notYet);
}

inline void Scout::reach(const Trail& trail, Spot spot, const Arrival& arrival)
{
    m_effort += cellEffort;
    m_arrivals[spot] = arrival;
    m_queue.push_back(spot);
    for (const Pivot pivot : trail.streets().pivotsAt(spot))
        m_firstBeside[pivot] = std::min(m_firstBeside[pivot], arrival.tick);
}

inline bool Scout::mayTake(const Trail& trail, Spot from, const Lane& lane)
{
    const Tick tail = m_arrivals[from].tick - trail.length() + 1;
    if (trail.lastOn(lane.to) >= tail)
        return false;
    if (lane.reaches == noPivot)
        return true;
    // The route that leads here may itself have passed the pivot, later than the body did.
    const Tick earliest = std::max(tail, m_firstBeside[lane.reaches]);
    for (Spot spot = from; m_arrivals[spot].tick >= earliest; spot = m_arrivals[spot].from) {
        ++m_effort;
        const auto [block, corner] = trail.streets().pivotsAt(spot);
        if (block == lane.reaches || corner == lane.reaches)
            return spot == lane.oncoming;
    }
    return trail.loopClosedBy(lane) < tail;
}

inline bool Scout::mightTake(const Trail& trail, Spot from, const Lane& lane) const
{
    const Tick tail = m_arrivals[from].tick - trail.length() + 1;
    return trail.lastOn(lane.to) < tail && (trail.loopClosedBy(lane) < tail || m_firstBeside[lane.reaches] != notYet ||
                                            trail.lastBeside(lane.reaches) == trail.now());
}

Route Scout::routeTo(const Trail& trail, Spot spot) const
{
    Route route;
    for (; spot != trail.head(); spot = m_arrivals[spot].from)
        route.push_back(spot);
    std::ranges::reverse(route);
    return route;
}

} // namespace recre::snake
