#include "core/games/morpion/bot/Bot.h"

#include "core/games/morpion/bot/Lookahead.h"
#include "core/games/morpion/bot/engine/Engine.h"

namespace recre::morpion {
namespace {

constexpr int gomokuLine = 5;
/// About 0.4 s at worst, half of what the window allows (see bench_rules).
constexpr std::int64_t engineNodes = 300'000;

/// Wins if it can, else blocks.
std::optional<Cell> obviousMove(const Board& board, Random& random)
{
    for (const Mark mark : {board.toMove(), other(board.toMove())}) {
        if (const std::vector<Cell> cells = board.winningCells(mark); !cells.empty())
            return random.pick(cells);
    }
    return std::nullopt;
}

Cell expertMove(const Board& board, Random& random, const Cancellation& cancellation)
{
    const Rules& rules = board.rules();
    if (rules.line != gomokuLine || std::min(rules.size.width, rules.size.height) < gomokuLine)
        return Lookahead(board, cancellation).bestMove({}, random);
    const Position position{rules.size, rules.exact, board.cellsOf(board.toMove()),
                            board.cellsOf(other(board.toMove()))};
    return Engine()
        .bestMove(position, {.nodes = engineNodes, .seed = random.next(), .cancellation = cancellation})
        .value();
}

} // namespace

Cell chooseMove(const Board& board, BotLevel level, Random random, const Cancellation& cancellation)
{
    const bool isAbsentMinded = level == BotLevel::Easy && random.chance(70);
    if (const auto obvious = obviousMove(board, random); obvious && !isAbsentMinded)
        return *obvious;
    if (level == BotLevel::Expert)
        return expertMove(board, random, cancellation);
    // Two moves deep is enough to make a fork, and to see one coming.
    if (level == BotLevel::Hard)
        return Lookahead(board, cancellation).bestMove({.depth = 2, .noise = 30}, random);
    return random.pick(board.freeCells());
}

} // namespace recre::morpion
