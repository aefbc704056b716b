#include "core/games/morpion/bot/engine/Board.h"

#include "core/games/morpion/bot/engine/Moves.h"
#include "tests/core/games/morpion/bot/engine/Diagram.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::morpion;
using namespace recre::morpion::engine;

namespace {

Shape shapeIn(std::string_view row, bool exactlyFive = false)
{
    Diagram diagram{row};
    diagram.position.exactlyFive = exactlyFive;
    return Board(diagram.position).shape(Side::Own, squareOf(diagram.marked.front()), Axis::Row);
}

Threat threatIn(const Diagram& diagram)
{
    return Board(diagram.position).threat(Side::Own, squareOf(diagram.marked.front()));
}

std::vector<Cell> shuffledCells(GridSize size, Random& random)
{
    std::vector<Cell> cells;
    std::ranges::copy(size.cells(), std::back_inserter(cells));
    random.shuffle(cells);
    return cells;
}

/// All that a search can learn from a board.
std::vector<std::uint64_t> summaryOf(const Board& board)
{
    std::vector<std::uint64_t> summary{board.hash(), static_cast<std::uint64_t>(board.estimate())};
    for (const Side side : bothSides) {
        for (const Cell cell : board.size().cells()) {
            summary.push_back(static_cast<std::uint64_t>(board.threat(side, squareOf(cell))));
            for (const Axis axis : allAxes)
                summary.push_back(static_cast<std::uint64_t>(board.shape(side, squareOf(cell), axis)));
        }
        for (int threat = static_cast<int>(Threat::OpenThree); threat < threatCount; ++threat) {
            board.squares(side, static_cast<Threat>(threat)).forEach([&](Square square) {
                summary.push_back(threat * squareCount + indexOf(square));
            });
        }
    }
    return summary;
}

/// Whether the opponent can still make an open four after `block`.
bool threatSurvives(Board& board, Square block)
{
    board.play(block);
    const bool survives = board.has(Side::Other, Threat::OpenFour);
    board.undo(block);
    return survives;
}

} // namespace

class EngineBoardTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheShapeOfALine()
    {
        QCOMPARE(shapeIn("..XX*XX.."), Shape::Five);
        QCOMPARE(shapeIn("..XXX*..."), Shape::OpenFour);
        QCOMPARE(shapeIn("X.X*X.X.."), Shape::OpenFour);
        QCOMPARE(shapeIn(".OXXX*..."), Shape::Four);
        QCOMPARE(shapeIn("XXX*....."), Shape::Four);
        QCOMPARE(shapeIn("..XX*...."), Shape::WideThree);
        QCOMPARE(shapeIn("..XX.*..."), Shape::OpenThree);
        QCOMPARE(shapeIn("O.XX*.O.."), Shape::Three);
        QCOMPARE(shapeIn("...X*...."), Shape::WideTwo);
        QCOMPARE(shapeIn("..X..*..."), Shape::OpenTwo);
        QCOMPARE(shapeIn("..OX*...."), Shape::Two);
        QCOMPARE(shapeIn(".OXX*XO.."), Shape::Dead);
    }

    void seesOverlinesComingUnderTheExactRule()
    {
        QCOMPARE(shapeIn(".XXX*XX..", false), Shape::Five);
        QCOMPARE(shapeIn(".XXX*XX..", true), Shape::Dead);
        QCOMPARE(shapeIn(".XXXXX*..", true), Shape::Dead);
        QCOMPARE(shapeIn("X.XXX*...", false), Shape::OpenFour);
        QCOMPARE(shapeIn("X.XXX*...", true), Shape::Four);
    }

    void combinesShapesIntoThreats()
    {
        QCOMPARE(threatIn({".......", ".XX*...", "...X...", "...X...", ".......", "......."}), Threat::DoubleThree);
        QCOMPARE(threatIn({".......", "XXX*...", "...X...", "...X...", ".......", "......."}), Threat::FourThree);
        QCOMPARE(threatIn({".......", "XXX*...", "...X...", "...X...", "...X...", "...O..."}), Threat::OpenFour);
    }

    void updatesAsIfBuiltAfresh()
    {
        Random random(1);
        for (const GridSize size : {GridSize{5, 9}, GridSize{15, 15}, GridSize{Engine::maxSide, Engine::maxSide}}) {
            for (const bool exactlyFive : {false, true}) {
                Position position{size, exactlyFive};
                Board board(position);
                const auto empty = summaryOf(board);
                std::vector<Cell> cells = shuffledCells(size, random);
                for (const Cell cell : cells) {
                    (board.toMove() == Side::Own ? position.own : position.other).push_back(cell);
                    board.play(squareOf(cell));
                    if (board.toMove() == Side::Own)
                        QVERIFY(summaryOf(board) == summaryOf(Board(position)));
                }
                for (; !cells.empty(); cells.pop_back())
                    board.undo(squareOf(cells.back()));
                QVERIFY(summaryOf(board) == empty);
            }
        }
    }

    void estimatesTheStonesWhateverTheBoardAroundThem()
    {
        const std::vector<Cell> close{{6, 6}, {7, 6}, {7, 7}};
        const std::vector<Cell> scattered{{0, 0}, {0, 9}, {9, 0}};
        const Score estimate = Board({{20, 20}, false, close, scattered}).estimate();
        QVERIFY(estimate > 0);
        QVERIFY(Board({{20, 20}, false, scattered, close}).estimate() < 0);
        QCOMPARE(Board({{22, 22}, false, close, scattered}).estimate(), estimate);
    }

    void findsEveryFive()
    {
        Random random(2);
        for (int trial = 0; trial < 200; ++trial) {
            Position position{{random.between(5, 12), random.between(5, 12)}, random.chance(50)};
            std::vector<Cell> free;
            for (const Cell cell : position.size.cells())
                (random.chance(55) ? position.own : random.chance(30) ? position.other : free).push_back(cell);
            const Board board(position);
            for (const Cell cell : free) {
                QCOMPARE(board.threat(Side::Own, squareOf(cell)) == Threat::Five,
                         makesFive(position.own, cell, position.exactlyFive));
            }
        }
    }

    void listsEveryBlockOfAnOpenThree()
    {
        Random random(3);
        int blocks = 0;
        for (int trial = 0; trial < 600; ++trial) {
            Position position{{9, 9}, random.chance(50)};
            std::vector<Cell> free;
            for (const Cell cell : position.size.cells())
                (random.chance(18) ? position.other : random.chance(10) ? position.own : free).push_back(cell);
            Board board(position);
            if (!board.has(Side::Other, Threat::OpenFour) || board.has(Side::Other, Threat::Five) ||
                board.has(Side::Own, Threat::Five))
                continue;
            MoveList moves;
            listMoves(board, moves);
            for (const Cell cell : free) {
                if (!threatSurvives(board, squareOf(cell))) {
                    QCOMPARE(std::ranges::count(moves, squareOf(cell), &RankedMove::square), 1);
                    ++blocks;
                }
            }
        }
        QVERIFY(blocks > 100);
    }
};

RECRE_TEST(EngineBoardTest)
#include "EngineBoardTest.moc"
