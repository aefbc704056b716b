#pragma once

#include "core/games/snake/World.h"
#include "core/games/snake/bot/filler/Filler.h"

namespace recre::snake {

/// An open board with one snake, and `foods` foods on cells drawn from `seed`.
inline Level openLevel(GridSize size, const Start& start, int foods, std::uint64_t seed)
{
    std::vector<Cell> free;
    for (const Cell cell : size.cells()) {
        if (std::ranges::find(start.body, cell) == start.body.end())
            free.push_back(cell);
    }
    Random(seed).fork().shuffle(free);
    Level level{.size = size, .snakes = {start}};
    for (const Cell cell : free | std::views::take(foods))
        level.food.push_back({cell});
    return level;
}

inline std::optional<Direction> ask(Filler& filler, const World& world)
{
    std::vector<Cell> food;
    for (const PlacedFood& serving : world.placedFood()) {
        if (serving.cell)
            food.push_back(*serving.cell);
    }
    const Snake& snake = world.snakes().front();
    return filler.next(snake.body, snake.heading, food);
}

/// Plays until the round ends, `decide` gives up or asks for a reversal, or the snake has clearly lost its way.
/// Returns whether it filled the board.
template <typename Decide>
bool playOut(World& world, Decide decide)
{
    const int maxSteps = world.size().area() * world.size().area();
    while (!world.isOver() && world.steps() < maxSteps) {
        const std::optional<Direction> direction = decide();
        if (!direction || !world.mayTurn(0, *direction))
            return false;
        world.step({direction});
    }
    return world.isFull();
}

} // namespace recre::snake
