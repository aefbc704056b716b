#include "core/games/snake/bot/filler/Filler.h"

#include "core/games/snake/bot/filler/SlipRoad.h"

namespace recre::snake {

namespace {

template <typename Cells>
std::vector<Spot> spotsOf(const Cells& cells, GridSize size)
{
    std::vector<Spot> spots(cells.size());
    std::ranges::transform(cells, spots.begin(), [size](Cell cell) { return size.indexOf(cell); });
    return spots;
}

std::vector<std::shared_ptr<const Streets>> allStreets(GridSize size)
{
    std::vector<std::shared_ptr<const Streets>> all;
    for (const Rotation rotation : {Rotation::Clockwise, Rotation::Anticlockwise}) {
        all.push_back(std::make_shared<Streets>(size, rotation, WideBlocks::Last));
        if (size.width % 2 != 0 || size.height % 2 != 0)
            all.push_back(std::make_shared<Streets>(size, rotation, WideBlocks::First));
    }
    return all;
}

} // namespace

bool Filler::suits(GridSize size)
{
    return size.width >= 2 && size.height >= 2 && size.area() % 2 == 0 && size.area() <= maxArea;
}

Filler::Filler(GridSize size) : m_size(size), m_streets(allStreets(size)), m_larder(size), m_planner(*m_streets.front())
{
}

std::optional<Direction> Filler::next(const std::deque<Cell>& body, Direction heading, std::span<const Cell> food)
{
    if (body.empty() || food.empty())
        return std::nullopt;
    const Cell cellBehind = body.back() - offset(heading);
    const Spot behind = m_size.contains(cellBehind) ? m_size.indexOf(cellBehind) : nowhere;
    if (auto foodSpots = spotsOf(food, m_size); !expected(body, behind, foodSpots)) {
        m_larder.restock(std::move(foodSpots));
        replan(body, behind);
    }
    if (!m_trail)
        return std::nullopt;
    return directionBetween(body.back(), m_size.cellAt(takeStep()));
}

bool Filler::expected(const std::deque<Cell>& body, Spot behind, const std::vector<Spot>& food) const
{
    if (!m_trail || food != m_larder.spots() || m_trail->length() != std::ssize(body) ||
        m_trail->spotAt(m_trail->now() - 1) != behind)
        return false;
    Tick tick = m_trail->tailTick();
    return std::ranges::all_of(body, [&](Cell cell) { return m_size.indexOf(cell) == m_trail->spotAt(tick++); });
}

void Filler::replan(const std::deque<Cell>& body, Spot behind)
{
    m_planner.forget();
    m_slipRoad.clear();
    const std::vector<Spot> spots = spotsOf(body, m_size);
    for (const auto& streets : m_streets) {
        m_trail.emplace(*streets, spots);
        // A snake of one cell fits both ways round, but may not turn back.
        if (m_trail->misfit() == 0 && (behind == nowhere || !streets->lane(spots.back(), behind)))
            return;
    }
    // A meal is the last resort: it puts new food somewhere, perhaps on the slip road.
    for (const Diet diet : {Diet::Fasting, Diet::Eating}) {
        for (const auto& streets : m_streets) {
            m_trail.emplace(*streets, spots);
            if (auto road = findSlipRoad(*m_trail, behind, m_larder, diet); road && !road->empty()) {
                m_slipRoad = std::move(*road);
                return;
            }
        }
    }
    m_trail.reset();
}

Spot Filler::takeStep()
{
    Spot to = nowhere;
    if (m_slipRoad.empty()) {
        to = m_planner.step(*m_trail, m_larder);
    } else {
        to = m_slipRoad.front();
        m_slipRoad.erase(m_slipRoad.begin());
    }
    m_trail->advance(to, m_larder.holds(to));
    return to;
}

} // namespace recre::snake
