#include "core/games/proximity/Deal.h"
#include "tests/core/games/proximity/Drawing.h"
#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

#include <deque>
#include <map>

using namespace recre;
using namespace recre::proximity;

namespace {

QStringList afterClick(Cell cell, bool specialCorner = true)
{
    Board board = drawn({"0000", "0000", "0000"}, specialCorner);
    board.click(cell);
    return board.rows();
}

bool solves(Board board, const Tiles& clicks)
{
    for (const Cell cell : board.shape().cellsOf(clicks))
        board.click(cell);
    return board.isSolved();
}

/// The distance of every board from a solved one, or -1, found by clicking outwards from both.
std::vector<int> distancesByBruteForce(const Shape& shape)
{
    std::vector<int> distances(std::size_t{1} << shape.size.area(), -1);
    std::deque<std::size_t> queue{0, distances.size() - 1};
    distances.front() = distances.back() = 0;
    for (; !queue.empty(); queue.pop_front()) {
        for (const Cell cell : shape.size.cells()) {
            Board board(shape, queue.front());
            board.click(cell);
            if (const std::size_t next = board.unlike(Side::Dark).to_ulong(); distances[next] < 0) {
                distances[next] = distances[queue.front()] + 1;
                queue.push_back(next);
            }
        }
    }
    return distances;
}

} // namespace

class ProximityBoardTest : public QObject {
    Q_OBJECT

private slots:
    void aClickFlipsTheTileAndItsFourNeighbours()
    {
        QCOMPARE(afterClick({1, 1}), (QStringList{"0100", "1110", "0100"}));
        Board board = drawn({"0110", "1010", "0001"});
        QVERIFY(board.click({2, 1}));
        QCOMPARE(board.rows(), (QStringList{"0100", "1101", "0011"}));
    }

    void edgesDoNotWrap()
    {
        QCOMPARE(afterClick({3, 1}), (QStringList{"0001", "0011", "0001"}));
        QCOMPARE(afterClick({0, 2}), (QStringList{"0000", "1000", "1100"}));
        QCOMPARE(afterClick({3, 0}), (QStringList{"0011", "0001", "0000"}));
    }

    void theTopLeftTileAlsoFlipsItsDiagonalNeighbour()
    {
        QCOMPARE(afterClick({0, 0}), (QStringList{"1100", "1100", "0000"}));
        QCOMPARE(afterClick({0, 0}, false), (QStringList{"1100", "1000", "0000"}));
    }

    void aClickOutsideChangesNothing()
    {
        Board board = drawn({"010", "000", "000"});
        for (const Cell cell : {Cell{-1, 0}, Cell{3, 0}, Cell{0, 3}})
            QVERIFY(!board.click(cell));
        QCOMPARE(board.rows(), (QStringList{"010", "000", "000"}));
    }

    void eitherSideWins()
    {
        QVERIFY(drawn({"000", "000", "000"}).isSolved());
        QVERIFY(drawn({"111", "111", "111"}).isSolved());
        QVERIFY(drawn(QStringList(maxSide, QString(maxSide, '1'))).isSolved());
        QVERIFY(!drawn({"111", "111", "110"}).isSolved());
    }

    void onlyRectanglesOfTilesAreRead()
    {
        for (const QStringList& rows : {QStringList{}, {"00", "00", "00"}, {"000", "00", "000"}, {"000", "020", "000"}})
            QVERIFY(!Board::fromRows(rows, true));
    }

    void theNullSpacesHaveTheirKnownDimensions()
    {
        for (const auto& [side, dimension] : std::map<int, int>{{4, 3}, {5, 2}, {9, 7}, {10, 0}, {19, 15}})
            QCOMPARE(Solver({{side, side}, true}).nullity(), dimension);
    }

    void theSolverAgreesWithBruteForce()
    {
        for (const Shape& shape : allShapes()) {
            if (shape.size.area() > 16)
                continue;
            const Solver solver(shape);
            const std::vector<int> distances = distancesByBruteForce(shape);
            for (std::size_t light = 0; light < distances.size(); ++light) {
                const Board board(shape, light);
                const auto clicks = solver.shortest(board);
                QCOMPARE(clicks ? static_cast<int>(clicks->count()) : -1, distances[light]);
                QVERIFY(!clicks || solves(board, *clicks));
            }
        }
    }

    void theClassicDealIsRandomAndAverages47Clicks()
    {
        constexpr int deals = 2000;
        const Options classic;
        QCOMPARE(classic.shape, (Shape{{10, 10}, true}));
        const Solver solver(classic.shape);
        Grid<int> timesLight(classic.shape.size);
        double clicks = 0;
        for (int seed = 0; seed < deals; ++seed) {
            const Board board = deal(classic, solver, Random(seed));
            clicks += static_cast<double>(solver.shortest(board).value().count());
            for (const Cell cell : board.size().cells())
                timesLight[cell] += board.at(cell) == Side::Light ? 1 : 0;
        }
        QCOMPARE(qRound(clicks / deals), 47);
        QVERIFY(std::ranges::all_of(timesLight, [](int times) { return std::abs(times - deals / 2) < deals / 20; }));
    }

    void everyDealCanBeSolvedWithinItsDifficulty()
    {
        Random random(1);
        for (const Shape& shape : allShapes()) {
            const Solver solver(shape);
            for (const auto difficulty : {Difficulty::Any, Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
                const Options options{shape, difficulty};
                const Board board = deal(options, solver, random.fork());
                const auto clicks = solver.shortest(board);
                QVERIFY2(!board.isSolved() && clicks && solves(board, *clicks), qPrintable(nameOf(shape)));
                QVERIFY(std::cmp_less_equal(clicks->count(), options.maxClicks().value_or(shape.size.area())));
            }
        }
    }

    void evenTheSmallestGridNeverStartsSolved()
    {
        const Options options{.shape = {{3, 3}}};
        const Solver solver(options.shape);
        for (int seed = 0; seed < 5000; ++seed)
            QVERIFY(!deal(options, solver, Random(seed)).isSolved());
    }

    void aDesignedGridMustBeAPuzzle()
    {
        const Shape shape{{4, 4}, false};
        for (const QString top : {"0000", "1000"}) {
            const Options options{.shape = shape, .tiles = drawn({top, "0000", "0000", "0000"}, false)};
            VERIFY_REFUSED(deal(options, Solver(shape), Random(0)), "solution");
        }
    }
};

RECRE_TEST(ProximityBoardTest)
#include "ProximityBoardTest.moc"
