#include "core/games/morpion/Options.h"
#include "core/games/morpion/bot/Advice.h"
#include "tests/core/games/morpion/Drawing.h"
#include "tests/core/games/morpion/bot/Duel.h"
#include "tests/support/TestMain.h"

#include <map>

using namespace recre;
using namespace recre::morpion;

namespace {

/// How often each cell is chosen.
std::map<Cell, int> choices(const Board& board, BotLevel level, int tries = 40)
{
    std::map<Cell, int> counts;
    for (int seed = 0; seed < tries; ++seed)
        ++counts[chooseMove(board, level, Random(seed))];
    return counts;
}

bool alwaysPlaysAmong(const Board& board, BotLevel level, std::initializer_list<Cell> cells, int tries = 40)
{
    return std::ranges::all_of(choices(board, level, tries),
                               [&](const auto& choice) { return std::ranges::count(cells, choice.first) == 1; });
}

/// Plain minimax, which remembers every position that it meets.
struct Oracle {
    std::map<QStringList, std::pair<Board, int>> known;

    /// For the side to move: 1, 0 or -1.
    int value(const Board& board)
    {
        if (board.isOver())
            return board.winner() ? -1 : 0;
        if (const auto found = known.find(rowsOf(board)); found != known.end())
            return found->second.second;
        int best = -1;
        for (const Cell cell : board.freeCells())
            best = std::max(best, -value(after(board, cell)));
        known.emplace(rowsOf(board), std::pair(board, best));
        return best;
    }
};

bool expertBeatsEveryDefence(const Board& board, Random& random)
{
    const Board next = after(board, chooseMove(board, BotLevel::Expert, random.fork()));
    if (next.isOver())
        return next.winner().has_value();
    return std::ranges::all_of(next.freeCells(), [&](Cell reply) {
        return !after(next, reply).isOver() && expertBeatsEveryDefence(after(next, reply), random);
    });
}

} // namespace

class MorpionBotTest : public QObject {
    Q_OBJECT

private slots:
    void fromNormalUpTheComputerWinsElseBlocks()
    {
        for (const BotLevel level : {BotLevel::Normal, BotLevel::Hard, BotLevel::Expert}) {
            QVERIFY(alwaysPlaysAmong(drawn({"XX.", "OO.", "X.."}, Mark::Nought), level, {{2, 1}}));
            QVERIFY(alwaysPlaysAmong(drawn({"XX.", "O..", "..."}, Mark::Nought), level, {{2, 0}}));
        }
    }

    void normalOtherwiseTakesAnyFreeCellWithEqualOdds()
    {
        const auto counts = choices(drawn({"X..", "...", "..."}, Mark::Nought), BotLevel::Normal, 8000);
        QCOMPARE(counts.size(), 8U);
        for (const auto& [cell, count] : counts) {
            QCOMPARE_GT(count, 900);
            QCOMPARE_LT(count, 1100);
        }
    }

    void onTheClassicGridEveryLevelPlaysAsInRelease1()
    {
        Oracle oracle;
        oracle.value(Board());
        std::vector<std::uint64_t> digests;
        for (const BotLevel level : allBotLevels) {
            Random random(1);
            std::uint64_t digest = 0;
            for (const auto& [board, value] : oracle.known | std::views::values)
                digest = Random(digest + board.size().indexOf(chooseMove(board, level, random.fork()))).next();
            digests.push_back(digest);
        }
        QCOMPARE(digests, (std::vector<std::uint64_t>{0x74AFE79D7D8643AE, 0xE26DC7B63C0464FD, 0x1AE9DFA2C396FC06,
                                                      0x129C38797923763A}));
    }

    void easyLetsAChildWin()
    {
        // The child completes a line of its own, and otherwise plays anywhere.
        Random random(1);
        int wins = 0;
        for (int round = 0; round < 500; ++round) {
            Board board;
            while (!board.isOver()) {
                const std::vector<Cell> winning = board.winningCells(Mark::Cross);
                board.place(board.toMove() == Mark::Nought
                                ? chooseMove(board, BotLevel::Easy, random.fork())
                                : random.pick(winning.empty() ? board.freeCells() : winning));
            }
            wins += board.winner() == Mark::Cross ? 1 : 0;
        }
        QCOMPARE_GT(wins, 300);
        QCOMPARE_LT(wins, 475);
    }

    void hardMakesAFork() { QVERIFY(alwaysPlaysAmong(drawn({"XO.", ".X.", "..O"}), BotLevel::Hard, {{0, 1}, {0, 2}})); }

    void hardSeesAForkComing()
    {
        const Board corners = drawn({"X..", ".O.", "..X"}, Mark::Nought);
        QVERIFY(alwaysPlaysAmong(corners, BotLevel::Hard, {{1, 0}, {0, 1}, {2, 1}, {1, 2}}));
        const Board openThree = drawn({".........", //
                                       "...O.....", //
                                       "...XXX...", //
                                       "....O....", //
                                       "........."},
                                      Mark::Nought, 5);
        QVERIFY(alwaysPlaysAmong(openThree, BotLevel::Hard, {{2, 2}, {6, 2}}));
    }

    void expertIsPerfectInEveryClassicPosition()
    {
        Oracle oracle;
        QCOMPARE(oracle.value(Board()), 0);
        QCOMPARE(oracle.known.size(), 4520U);
        Random random(1);
        for (const auto& [rows, entry] : oracle.known) {
            const auto& [board, value] = entry;
            for (int tries = 0; tries < 3; ++tries) {
                const Cell cell = chooseMove(board, BotLevel::Expert, random.fork());
                QVERIFY2(!board.at(cell) && -oracle.value(after(board, cell)) == value, qPrintable(rows.join('/')));
            }
        }
    }

    void expertWinsThreeInARowOn4x4WhenItStarts()
    {
        Random random(1);
        for (int round = 0; round < 10; ++round)
            QVERIFY(expertBeatsEveryDefence(Board({{4, 4}, 3}), random));
    }

    void expertVariesAmongEqualMoves()
    {
        QVERIFY(choices(Board(), BotLevel::Expert).size() >= 5);
        QCOMPARE(choices(drawn({"...", ".X.", "..."}, Mark::Nought), BotLevel::Expert).size(), 4U);
    }

    void eachLevelBeatsTheOneBelowOnTheLargerBoards()
    {
        for (const Rules& rules : {fourInARow, fiveInARow}) {
            QVERIFY(series(rules, BotLevel::Normal, BotLevel::Easy, 20)[0] >= 16);
            QVERIFY(series(rules, BotLevel::Hard, BotLevel::Normal, 40)[0] >= 32);
        }
        QVERIFY(series(fourInARow, BotLevel::Expert, BotLevel::Hard, 10)[0] >= 8);
        QCOMPARE(series(fiveInARow, BotLevel::Hard, BotLevel::Expert, 1)[1], 1);
    }

    void onTheLargerBoardsAChildBeatsEasyButNotNormal()
    {
        for (const Rules& rules : {fourInARow, fiveInARow}) {
            QVERIFY(childsWins(rules, BotLevel::Easy, 40) > 20);
            QVERIFY(childsWins(rules, BotLevel::Normal, 40) <= 8);
        }
    }

    void normalStopsAnOpenThreeWhereverItLies()
    {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const Cell step = random.pick(lineSteps);
            const Cell start{random.between(1, 9), step.y < 0 ? random.between(5, 13) : random.between(1, 9)};
            // Unbroken, or with a gap.
            const int gap = random.below(4);
            Board board({fiveInARow.size, fiveInARow.line, round % 2 == 0});
            for (int i = 0; i < 4; ++i) {
                if (i != gap && board.place(start + step * i))
                    board.pass();
            }
            board.pass();
            board.place(chooseMove(board, BotLevel::Normal, random.fork()));
            for (int i = -1; i <= 4; ++i)
                QVERIFY(after(board, start + step * i).winningCells(Mark::Cross).size() < 2);
        }
    }

    void theLowerLevelsReplyWithinTwoCellsEvenAtTheEdge()
    {
        for (const Cell cross : {Cell{7, 7}, Cell{0, 0}, Cell{14, 5}}) {
            for (const BotLevel level : {BotLevel::Easy, BotLevel::Normal, BotLevel::Hard}) {
                const auto replies = choices(after(Board(fiveInARow), cross), level);
                for (const Cell reply : replies | std::views::keys)
                    QVERIFY((MarkRow{cross, reply}.length() <= 3));
            }
        }
    }

    void hardIsNotFooledByALineThatWouldBeTooLong()
    {
        const Board board = drawn({"XXX.XX....", //
                                   "..........", //
                                   "..........", //
                                   "...OOO....", //
                                   ".........."},
                                  Mark::Nought, 5, true);
        QVERIFY(alwaysPlaysAmong(board, BotLevel::Hard, {{2, 3}, {6, 3}}));
    }

    void aCancelledSearchStillPlaysToTheEndOfAnyBoard()
    {
        const Cancellation cancellation;
        cancellation.request();
        for (const Rules rules : {Rules{}, fourInARow, Rules{{5, 5}, 5}, Rules{{7, 7}, 5, true}, Rules{{20, 3}, 5}}) {
            for (const BotLevel level : allBotLevels) {
                for (Board board(rules); !board.isOver();)
                    QVERIFY(board.place(chooseMove(board, level, Random(1), cancellation)));
            }
        }
    }

    void aHintGivesItsReason()
    {
        const Board race = drawn({"XX.", "OO.", "..."});
        QCOMPARE(reasonFor(race, {2, 0}), Reason::Wins);
        QCOMPARE(reasonFor(race, {2, 1}), Reason::Blocks);
        const QStringList fork{"XO.", ".X.", "..O"};
        QCOMPARE(reasonFor(drawn(fork), {0, 2}), Reason::Forks);
        QCOMPARE(reasonFor(drawn(fork, Mark::Nought), {0, 1}), Reason::StopsFork);
        QCOMPARE(reasonFor(Board(), {1, 1}), Reason::Builds);
    }

    void theLosingMoveIsTheLastOneThatThrewAwayASafeGame()
    {
        Oracle oracle;
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            std::vector<Cell> moves;
            std::array<std::optional<int>, 2> mistakes;
            Board board;
            while (!board.isOver()) {
                const Cell cell = random.pick(board.freeCells());
                if (oracle.value(board) >= 0 && oracle.value(after(board, cell)) > 0)
                    mistakes[seatOf(board.toMove())] = static_cast<int>(moves.size());
                moves.push_back(cell);
                board.place(cell);
            }
            QCOMPARE(losingMove(Board(), moves), board.winner() ? mistakes[1 - seatOf(*board.winner())] : std::nullopt);
        }
        QVERIFY(!losingMove(Board({{4, 4}, 3}), std::vector<Cell>{{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, 0}}));
    }
};

RECRE_TEST(MorpionBotTest)
#include "MorpionBotTest.moc"
