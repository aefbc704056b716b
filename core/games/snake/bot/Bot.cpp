#include "core/games/snake/bot/Bot.h"

namespace recre::snake {
namespace {

/// Whether Filler should play. Filling is safe but slow, so it is not used against a rival or on a level with a goal.
bool isBoardToFill(const World& world)
{
    const GridSize size = world.size();
    if (!Filler::suits(size) || world.snakes().size() > 1)
        return false;
    const bool wraps = world.terrain().next({0, 0}, Direction::Left).has_value();
    const auto isGrass = [&](Cell cell) { return world.terrain()[cell] == Ground::Grass; };
    const auto isApple = [](const PlacedFood& serving) { return serving.kind == FoodKind::Apple; };
    return !wraps && !world.goal() && !world.foodLifetime() && std::ranges::all_of(size.cells(), isGrass) &&
           std::ranges::all_of(world.placedFood(), isApple);
}

} // namespace

Bot::Bot(BotLevel level, Random random) : m_foodSeeker(level, random), m_mayFill(level == BotLevel::Expert) {}

Direction Bot::choose(const World& world, int seat)
{
    if (std::exchange(m_mayFill, false) && isBoardToFill(world))
        m_filler.emplace(world.size());
    if (const auto way = m_filler ? fill(world) : std::nullopt)
        return *way;
    return m_foodSeeker.choose(world, seat);
}

std::optional<Direction> Bot::fill(const World& world)
{
    std::vector<Cell> food;
    for (const PlacedFood& serving : world.placedFood()) {
        if (serving.cell)
            food.push_back(*serving.cell);
    }
    const Snake& snake = world.snakes().front();
    return m_filler->next(snake.body, snake.traces.back().direction, food);
}

} // namespace recre::snake
