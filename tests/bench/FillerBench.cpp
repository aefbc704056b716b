// Fills open boards from one cell. Usage: bench_filler [WIDTH HEIGHT GAMES], by default 30 30 100.

#include "tests/core/games/snake/bot/filler/FillerGame.h"

#include <QCoreApplication>
#include <QStringList>

#include <cstdio>
#include <ctime>

using namespace recre;
using namespace recre::snake;

namespace {

/// Times are the processor's, so that other programs do not count; there is only one thread.
struct Tally {
    int wins = 0;
    std::int64_t winningSteps = 0;
    std::int64_t decisions = 0;
    std::clock_t totalTime = 0;
    std::clock_t worstTime = 0;
};

double milliseconds(std::clock_t time)
{
    return 1000.0 * static_cast<double>(time) / CLOCKS_PER_SEC;
}

void play(GridSize size, std::uint64_t seed, Tally& tally)
{
    Random random(seed);
    const Start start{{size.cellAt(random.below(size.area()))}, random.pick(allDirections)};
    World world(openLevel(size, start, 1, random.next()), random.fork());
    Filler filler(size);
    const bool won = playOut(world, [&] {
        const std::clock_t before = std::clock();
        const auto direction = ask(filler, world);
        const std::clock_t time = std::clock() - before;
        ++tally.decisions;
        tally.totalTime += time;
        tally.worstTime = std::max(tally.worstTime, time);
        return direction;
    });
    if (won) {
        ++tally.wins;
        tally.winningSteps += world.steps();
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = argc == 1 ? QStringList{"30", "30", "100"} : QCoreApplication::arguments().mid(1);
    const GridSize size{words.value(0).toInt(), words.value(1).toInt()};
    const int games = words.value(2).toInt();
    if (!Filler::suits(size) || games < 1) {
        std::fputs("usage: bench_filler [WIDTH HEIGHT GAMES], on a board that has an even side\n", stderr);
        return 2;
    }

    Tally tally;
    for (int seed = 1; seed <= games; ++seed)
        play(size, seed, tally);
    std::printf("%d x %d, %d games: %.0f steps on average, %d lost; a decision takes %.4f ms, at worst %.2f ms\n",
                size.width, size.height, games, static_cast<double>(tally.winningSteps) / std::max(1, tally.wins),
                games - tally.wins, milliseconds(tally.totalTime) / static_cast<double>(tally.decisions),
                milliseconds(tally.worstTime));
    return tally.wins == games ? 0 : 1;
}
