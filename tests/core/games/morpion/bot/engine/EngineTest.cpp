#include "core/games/morpion/bot/engine/Engine.h"

#include "core/games/morpion/bot/engine/ThreatSearch.h"
#include "core/play/Random.h"
#include "core/play/UserError.h"
#include "tests/core/games/morpion/bot/engine/Diagram.h"
#include "tests/support/TestMain.h"

#include <future>
#include <set>

using namespace recre;
using namespace recre::morpion;
using namespace std::chrono_literals;

namespace {

enum class Ending { Win, Draw, Loss, IllegalMove };

const Position& middleGame()
{
    static const Position position{{15, 15}, false, {{7, 7}, {8, 6}, {5, 8}}, {{8, 8}, {6, 8}, {7, 6}}};
    return position;
}

std::optional<Cell> moveIn(const Position& position, std::uint64_t seed = 0)
{
    return Engine().bestMove(position, {.nodes = 20'000, .seed = seed});
}

bool isFree(const Position& position, Cell cell)
{
    return position.size.contains(cell) && std::ranges::count(position.own, cell) == 0 &&
           std::ranges::count(position.other, cell) == 0;
}

/// Plays to the end, and tells how that went for the side that was to move.
Ending playOut(Position position, std::int64_t ownNodes, std::int64_t otherNodes, std::uint64_t seed)
{
    Engine engine;
    for (bool ownTurn = true; std::ssize(position.own) + std::ssize(position.other) < position.size.area();
         ownTurn = !ownTurn) {
        const auto move = engine.bestMove(position, {.nodes = ownTurn ? ownNodes : otherNodes, .seed = seed});
        if (!move || !isFree(position, *move))
            return Ending::IllegalMove;
        if (makesFive(position.own, *move, position.exactlyFive))
            return ownTurn ? Ending::Win : Ending::Loss;
        position.own.push_back(*move);
        std::swap(position.own, position.other);
    }
    return Ending::Draw;
}

bool isRefused(const Position& position)
{
    try {
        moveIn(position);
    } catch (const UserError&) {
        return true;
    }
    return false;
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void winsRatherThanBlocks()
    {
        const Diagram diagram{
            "XX*XX", //
            ".....", //
            "OOOO.", //
            ".....", //
            ".....",
        };
        QVERIFY(diagram.marks(moveIn(diagram.position)));
    }

    void blocksAFourRatherThanMakesOne()
    {
        const Diagram diagram{
            ".......", //
            "..XXX..", //
            ".......", //
            "XOOOO*.", //
            ".......",
        };
        QVERIFY(diagram.marks(moveIn(diagram.position)));
    }

    void blocksAnOpenThree()
    {
        const Diagram diagram{
            ".........", //
            "...XX....", //
            ".*OO*O*..", //
            "....X....", //
            ".........",
        };
        QVERIFY(diagram.marks(moveIn(diagram.position)));
    }

    void winsByAnOverlineOnlyInFreeStyle()
    {
        Diagram diagram{
            "XXX.XX.", //
            ".......", //
            "OOOO*..", //
            ".......", //
            "O......",
        };
        QVERIFY(moveIn(diagram.position) == Cell(3, 0));
        diagram.position.exactlyFive = true;
        QVERIFY(diagram.marks(moveIn(diagram.position)));
    }

    void ignoresAnOverlineThreatUnderTheExactRule()
    {
        Diagram diagram{
            "OOO.OO.", //
            ".......", //
            ".*XXX*.", //
            ".......", //
            "X.....X",
        };
        QVERIFY(moveIn(diagram.position) == Cell(3, 0));
        diagram.position.exactlyFive = true;
        QVERIFY(diagram.marks(moveIn(diagram.position)));
    }

    void winsByFoursAheadOfAnOpenThree()
    {
        const Diagram diagram{
            "....O.......", //
            "XXX.*.......", //
            "............", //
            "....X.......", //
            "....X.......", //
            ".....XX.....", //
            "............", //
            "............", //
            "......OOO...",
        };
        QVERIFY(diagram.marks(moveIn(diagram.position)));
        QCOMPARE(playOut(diagram.position, 2000, 20'000, 0), Ending::Win);
    }

    void winsEveryGameInWhichItSawAWinByFours()
    {
        Random random(1);
        int longWins = 0;
        for (int trial = 0; trial < 3000 && longWins < 20; ++trial) {
            Position position{{11, 11}, random.chance(50)};
            for (const Cell cell : position.size.cells()) {
                if (random.chance(28))
                    (random.chance(50) ? position.own : position.other).push_back(cell);
            }
            engine::Board board(position);
            engine::BudgetTracker meter({});
            const auto win = engine::ThreatSearch(board, meter).findWin(0);
            if (win && *win <= engine::winAt(9)) {
                QCOMPARE(playOut(position, 5000, 2000, 0), Ending::Win);
                ++longWins;
            }
        }
        QCOMPARE(longWins, 20);
    }

    void playsLegallyToTheEndOnAnyRectangle()
    {
        for (const GridSize size : {GridSize{1, 1}, {4, 4}, {5, 5}, {6, 6}, {5, 20}, {20, 5}, {22, 22}}) {
            for (const bool exactlyFive : {false, true})
                QVERIFY(playOut({size, exactlyFive}, 300, 0, 1) != Ending::IllegalMove);
        }
    }

    void hasNoMoveOnlyOnAFullBoard()
    {
        Diagram diagram{"XXOOX", "OOXXO", "XX*OX", "OOXXO", "XXOOX"};
        QVERIFY(diagram.marks(moveIn(diagram.position)));
        diagram.position.other.push_back(diagram.marked.front());
        QVERIFY(!moveIn(diagram.position));
    }

    void playsBetterWithMoreNodes()
    {
        int wins = 0;
        for (std::uint64_t seed = 0; seed < 8; ++seed)
            wins += playOut({{15, 15}}, 100, 8000, seed) == Ending::Loss ? 1 : 0;
        QVERIFY(wins >= 6);
    }

    void repeatsItselfWhateverItSearchedBefore()
    {
        Engine engine;
        Position position = middleGame();
        for (int turn = 0; turn < 6; ++turn) {
            engine.bestMove(position, {.time = 1h, .nodes = 30'000});
            const auto move = engine.bestMove(position, {.nodes = 1000});
            QVERIFY(move == Engine().bestMove(position, {.nodes = 1000}));
            position.own.push_back(*move);
            std::swap(position.own, position.other);
        }
    }

    void variesItsOpeningsWithTheSeed()
    {
        for (const Position& position : {Position{{15, 15}}, Position{{15, 15}, false, {}, {{7, 7}}}}) {
            std::set<Cell> moves;
            for (std::uint64_t seed = 0; seed < 10; ++seed)
                moves.insert(*moveIn(position, seed));
            QVERIFY(moves.size() >= 3);
            for (const Cell move : moves) {
                QCOMPARE_LE(std::abs(move.x - 7), 2);
                QCOMPARE_LE(std::abs(move.y - 7), 2);
            }
        }
    }

    void answersWithNoTimeAndNoTable()
    {
        QVERIFY(isFree(middleGame(), *Engine(0).bestMove(middleGame(), {.time = 0ms})));
    }

    void stopsAnUnlimitedSearchWhenCancelled()
    {
        const Budget unlimited;
        auto move = std::async(std::launch::async, [&] { return Engine().bestMove(middleGame(), unlimited); });
        const std::future_status status = move.wait_for(20ms);
        unlimited.cancellation.request();
        QVERIFY(status == std::future_status::timeout);
        QVERIFY(isFree(middleGame(), *move.get()));
    }

    void givesTheSameMoveOnSeveralThreads()
    {
        auto move = std::async(std::launch::async, [] { return moveIn(middleGame()); });
        const auto here = moveIn(middleGame());
        QVERIFY(move.get() == here);
    }

    void refusesImpossiblePositions()
    {
        QVERIFY(isRefused({{0, 5}}));
        QVERIFY(isRefused({{5, Engine::maxSide + 1}}));
        QVERIFY(isRefused({{5, 5}, false, {{5, 0}}}));
        QVERIFY(isRefused({{5, 5}, false, {{1, 1}}, {{1, 1}}}));
    }
};

RECRE_TEST(EngineTest)
#include "EngineTest.moc"
