#include "core/games/taquin/bot/Solver.h"

#include "core/games/taquin/bot/PatternTable.h"
#include "tests/support/TestMain.h"

#include <future>
#include <string>
#include <unordered_set>

using namespace recre;
using namespace recre::taquin;

namespace {

constexpr GridSize fifteen{4, 4};

/// The length of the solver's answer. Empty unless each click slides one tile and the last one solves the board.
std::optional<int> solvedIn(Board board)
{
    const auto clicks = shortestSolution(board, {});
    if (!clicks || !std::ranges::all_of(*clicks, [&](Cell cell) { return board.click(cell) == 1; }))
        return std::nullopt;
    return board.isSolved() ? std::optional(static_cast<int>(clicks->size())) : std::nullopt;
}

/// Every position, a character for each tile, sorted by the slides that it takes. It shares no code with the solver.
std::vector<std::vector<std::string>> positionsByDepth(GridSize size)
{
    const Board solved(size);
    std::vector<std::string> layer{{solved.tiles().begin(), solved.tiles().end()}};
    std::unordered_set<std::string> seen{layer.front()};
    std::vector<std::vector<std::string>> layers;
    while (!layer.empty()) {
        layers.push_back(std::exchange(layer, {}));
        for (const std::string& position : layers.back()) {
            const Cell gap = size.cellAt(static_cast<int>(position.find(char{gapTile})));
            for (const Direction direction : allDirections) {
                if (!size.contains(gap + offset(direction)))
                    continue;
                std::string next = position;
                std::swap(next[size.indexOf(gap)], next[size.indexOf(gap + offset(direction))]);
                if (seen.insert(next).second)
                    layer.push_back(next);
            }
        }
    }
    return layers;
}

/// Far more work than any test waits for.
Board hardestBoard()
{
    return Board::fromTiles(fifteen, {0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1}).value();
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void takesBoardsUpToFourByFour()
    {
        for (const GridSize size : {GridSize{2, 3}, {3, 2}, {4, 2}, {3, 4}, {4, 4}})
            QVERIFY(fitsSolver(size));
        for (const GridSize size : {GridSize{2, 5}, {5, 3}, {6, 6}}) {
            QVERIFY(!fitsSolver(size));
            QVERIFY(!shortestSolution(Board(size), {}));
        }
    }

    void agreesWithBreadthFirstSearch_data()
    {
        QTest::addColumn<GridSize>("size");
        QTest::addColumn<int>("deepest");
        QTest::newRow("2 x 2") << GridSize{2, 2} << 6;
        QTest::newRow("2 x 3") << GridSize{2, 3} << 21;
        QTest::newRow("3 x 2") << GridSize{3, 2} << 21;
        QTest::newRow("2 x 4") << GridSize{2, 4} << 36;
        QTest::newRow("4 x 2") << GridSize{4, 2} << 36;
        QTest::newRow("3 x 3") << GridSize{3, 3} << 31;
    }

    void agreesWithBreadthFirstSearch()
    {
        QFETCH(GridSize, size);
        QFETCH(int, deepest);
        auto layers = positionsByDepth(size);
        QCOMPARE(std::ssize(layers), deepest + 1);
        Random random(1);
        for (int depth = 0; depth <= deepest; ++depth) {
            random.shuffle(layers[depth]);
            layers[depth].resize(std::min<std::size_t>(layers[depth].size(), 30));
            for (const std::string& tiles : layers[depth])
                QCOMPARE(solvedIn(Board::fromTiles(size, {tiles.begin(), tiles.end()}).value()), depth);
        }
    }

    /// Along a shortest solution, each slide leaves exactly one fewer to make, whichever tables are used.
    void solvesLargerBoards()
    {
        Random random(2);
        for (const GridSize size : {GridSize{3, 4}, {4, 3}, {3, 4}, {4, 3}, fifteen}) {
            Board board = Board::shuffled(size, random);
            const std::vector<Cell> clicks = shortestSolution(board, {}).value();
            int left = static_cast<int>(clicks.size());
            for (const Cell cell : clicks) {
                QCOMPARE(board.click(cell), 1);
                QCOMPARE(solvedIn(board), --left);
            }
            QVERIFY(board.isSolved());
        }
    }

    /// From Korf, "Depth-first iterative-deepening" (1985), given a half turn so that the gap ends last.
    void findsPublishedLengths_data()
    {
        QTest::addColumn<std::vector<int>>("tiles");
        QTest::addColumn<int>("shortest");
        QTest::newRow("2") << std::vector{10, 5, 1, 0, 15, 9, 13, 14, 2, 8, 4, 7, 6, 12, 11, 3} << 55;
        QTest::newRow("9") << std::vector{0, 1, 15, 6, 9, 10, 4, 3, 14, 8, 12, 11, 5, 7, 2, 13} << 46;
        QTest::newRow("12") << std::vector{1, 3, 5, 6, 0, 13, 14, 9, 11, 4, 8, 12, 10, 7, 15, 2} << 45;
        QTest::newRow("16") << std::vector{0, 9, 12, 4, 5, 3, 2, 8, 10, 1, 7, 6, 11, 14, 13, 15} << 42;
        QTest::newRow("25") << std::vector{4, 11, 3, 13, 8, 2, 7, 10, 1, 6, 0, 15, 9, 14, 12, 5} << 52;
    }

    void findsPublishedLengths()
    {
        QFETCH(std::vector<int>, tiles);
        QFETCH(int, shortest);
        QCOMPARE(solvedIn(Board::fromTiles(fifteen, tiles).value()), shortest);
    }

    void givesUpWhenCancelled()
    {
        const Cancellation cancellation;
        auto solution = std::async(std::launch::async, shortestSolution, hardestBoard(), cancellation);
        // Gives the search a head start; the outcome is the same wherever it is stopped.
        solution.wait_for(std::chrono::milliseconds(200));
        cancellation.request();
        QVERIFY(!solution.get());
        QVERIFY(!shortestSolution(hardestBoard(), cancellation));
    }

    void keepsOnlyFinishedTables()
    {
        const SlotSet frame = frameOf(fifteen);
        const SlotSet unusedGroup = only(0) | only(10);
        const Cancellation cancelled;
        cancelled.request();
        QVERIFY(!patternTable(frame, unusedGroup, cancelled));
        const auto table = patternTable(frame, unusedGroup, {});
        QVERIFY(table);
        QVERIFY(patternTable(frame, unusedGroup, cancelled) == table);
    }

    void threadsEndWithTheSameTable()
    {
        const auto build = [] { return patternTable(frameOf(fifteen), only(0) | only(3) | only(5) | only(12), {}); };
        auto theirs = std::async(std::launch::async, build);
        const auto ours = build();
        QVERIFY(ours);
        QVERIFY(theirs.get() == ours);
    }
};

RECRE_TEST(SolverTest)
#include "SolverTest.moc"
