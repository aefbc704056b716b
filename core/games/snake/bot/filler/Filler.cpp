#include "core/games/snake/bot/filler/Filler.h"

#include "core/games/snake/bot/filler/EntryRoute.h"

namespace recre::snake {

namespace {

template <typename Cells>
std::vector<CellIndex> spotsOf(const Cells& cells, GridSize size)
{
    std::vector<CellIndex> spots(cells.size());
    std::ranges::transform(cells, spots.begin(), [size](Cell cell) { return size.indexOf(cell); });
    return spots;
}

std::vector<std::shared_ptr<const OneWayGrid>> allLaneLayouts(GridSize size)
{
    std::vector<std::shared_ptr<const OneWayGrid>> all;
    for (const Rotation rotation : {Rotation::Clockwise, Rotation::Anticlockwise}) {
        all.push_back(std::make_shared<OneWayGrid>(size, rotation, WideBlocks::Last));
        if (size.width % 2 != 0 || size.height % 2 != 0)
            all.push_back(std::make_shared<OneWayGrid>(size, rotation, WideBlocks::First));
    }
    return all;
}

} // namespace

bool Filler::suits(GridSize size)
{
    return size.width >= 2 && size.height >= 2 && size.area() % 2 == 0 && size.area() <= maxArea;
}

Filler::Filler(GridSize size)
    : m_size(size), m_laneLayouts(allLaneLayouts(size)), m_foodMap(size), m_planner(*m_laneLayouts.front())
{
}

std::optional<Direction> Filler::next(const std::deque<Cell>& body, Direction heading, std::span<const Cell> food)
{
    if (body.empty() || food.empty())
        return std::nullopt;
    const Cell cellBehind = body.back() - offset(heading);
    const CellIndex behind = m_size.contains(cellBehind) ? m_size.indexOf(cellBehind) : nowhere;
    if (auto foodSpots = spotsOf(food, m_size); !expected(body, behind, foodSpots)) {
        m_foodMap.restock(std::move(foodSpots));
        replan(body, behind);
    }
    if (!m_bodyPath)
        return std::nullopt;
    return directionBetween(body.back(), m_size.cellAt(takeStep()));
}

bool Filler::expected(const std::deque<Cell>& body, CellIndex behind, const std::vector<CellIndex>& food) const
{
    if (!m_bodyPath || food != m_foodMap.spots() || m_bodyPath->length() != std::ssize(body) ||
        m_bodyPath->spotAt(m_bodyPath->now() - 1) != behind)
        return false;
    Tick tick = m_bodyPath->tailTick();
    return std::ranges::all_of(body, [&](Cell cell) { return m_size.indexOf(cell) == m_bodyPath->spotAt(tick++); });
}

void Filler::replan(const std::deque<Cell>& body, CellIndex behind)
{
    m_planner.forget();
    m_entryRoute.clear();
    const std::vector<CellIndex> spots = spotsOf(body, m_size);
    for (const auto& oneWayGrid : m_laneLayouts) {
        m_bodyPath.emplace(*oneWayGrid, spots);
        // A snake of one cell fits both ways round, but may not turn back.
        if (m_bodyPath->stepsUntilSafe() == 0 && (behind == nowhere || !oneWayGrid->lane(spots.back(), behind)))
            return;
    }
    // Eating is the last resort: it makes new food appear, perhaps on the entry route.
    for (const FoodPolicy foodPolicy : {FoodPolicy::AvoidFood, FoodPolicy::AllowFood}) {
        for (const auto& oneWayGrid : m_laneLayouts) {
            m_bodyPath.emplace(*oneWayGrid, spots);
            if (auto entryRoute = findEntryRoute(*m_bodyPath, behind, m_foodMap, foodPolicy);
                entryRoute && !entryRoute->empty()) {
                m_entryRoute = std::move(*entryRoute);
                return;
            }
        }
    }
    m_bodyPath.reset();
}

CellIndex Filler::takeStep()
{
    CellIndex to = nowhere;
    if (m_entryRoute.empty()) {
        to = m_planner.step(*m_bodyPath, m_foodMap);
    } else {
        to = m_entryRoute.front();
        m_entryRoute.erase(m_entryRoute.begin());
    }
    m_bodyPath->advance(to, m_foodMap.holds(to));
    return to;
}

} // namespace recre::snake
