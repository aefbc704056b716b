#include "core/games/snake/World.h"
#include "core/games/snake/level/LevelChecks.h"
#include "core/games/snake/level/LevelJson.h"
#include "core/games/snake/level/LevelReader.h"
#include "core/games/snake/level/Starts.h"
#include "tests/fuzz/Fuzz.h"

using namespace recre;
using namespace recre::fuzz;
using namespace recre::snake;

namespace {

void requireSound(const Level& level)
{
    require(std::ranges::none_of(findProblems(level), &Problem::blocksPlay), "the level is sound");
}

void requireRoundTrip(Level level)
{
    std::ranges::stable_sort(level.food, {}, &Food::kind);
    require(levelFromJson(toJson(level)) == level, "a saved game holds the level whole");
    require(readLevel(writeLevel(level)).level == level, "a written level comes back unchanged");
}

void playAtRandom(const Level& level, Random random)
{
    constexpr int maxSteps = 60;
    World world(level, random.fork(), random.chance(50));
    while (!world.isOver() && world.steps() < maxSteps) {
        Turns turns;
        for (auto& turn : turns)
            turn = random.pick(allDirections);
        world.step(turns);
        for (const Snake& snake : world.snakes())
            require(world.hasBodyAt(snake.head()), "a snake is where the board says");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto level = unlessRefused([&] { return readLevel(bytesOf(data, size)).level; });
    if (!level)
        return 0;
    requireSound(*level);
    requireRoundTrip(*level);

    Random random(size);
    if (const auto seated = unlessRefused([&] { return withSnakes(*level, random.between(1, maxSeats)); })) {
        requireSound(*seated);
        playAtRandom(*seated, random);
    }
    return 0;
}
