// Records games of the five-in-a-row engine against itself, for bench_engine_fit.
// Usage: bench_engine_games FIRST_SEED GAMES NODES > FILE

#include "core/games/morpion/bot/engine/Search.h"
#include "tests/bench/EngineGames.h"

#include <QCoreApplication>
#include <QStringList>

#include <iostream>

using namespace recre;
using namespace recre::morpion;
using namespace recre::morpion::engine;

namespace {

/// Longer games are mostly draws, which teach little.
constexpr int maxTurns = 70;
/// A search meets many positions that good play avoids, so the games must too.
constexpr int strayPercent = 12;
constexpr int strayChoices = 10;

void recordGame(Random random, std::int64_t nodes)
{
    Board board({trainingSize});
    for (const Square stone : randomOpening(random)) {
        std::cout << Turn{stone};
        board.play(stone);
    }
    TranspositionTable table;
    table.reset(std::size_t{1} << 19);
    for (int turn = 0; turn < maxTurns && !plainOutcome(board, 0); ++turn) {
        const MoveList moves = rootMoves(board, random);
        BudgetTracker meter({.nodes = moves.size() == 1 ? nodes / 4 : nodes});
        table.startSearch();
        const SearchResult best = Search(board, table, meter).bestOf(moves);
        // Straying from a win keeps the game going, in the sharp positions that matter most.
        const bool strays = isWin(best.score) || random.chance(strayPercent);
        const int choices = std::min(strayChoices, static_cast<int>(moves.size()));
        const Square played = strays ? moves[random.below(choices)].square : best.move;
        std::cout << Turn{played, best.move, best.score};
        board.play(played);
    }
    std::cout << std::endl;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const int firstSeed = words.value(1).toInt();
    const int games = words.value(2).toInt();
    const int nodes = words.value(3).toInt();
    if (games < 1 || nodes < 1) {
        std::cerr << "usage: bench_engine_games FIRST_SEED GAMES NODES > FILE\n";
        return 2;
    }
    for (int game = 0; game < games; ++game)
        recordGame(Random(firstSeed + game), nodes);
}
