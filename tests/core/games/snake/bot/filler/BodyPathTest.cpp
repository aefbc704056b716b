#include "core/games/snake/bot/filler/BodyPath.h"
#include "core/play/Random.h"
#include "tests/core/games/snake/bot/filler/Drawing.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::snake;

namespace {

int misfitOf(std::initializer_list<std::string_view> rows, Rotation rotation = Rotation::Clockwise)
{
    const Level level = drawnLevel(rows);
    std::vector<CellIndex> body;
    for (const Cell cell : level.snakes.front().body)
        body.push_back(level.size.indexOf(cell));
    const OneWayGrid oneWayGrid(level.size, rotation);
    return BodyPath(oneWayGrid, body).stepsUntilSafe();
}

/// Whether a snake that grows at every step, on open lanes drawn at random, ends as a cycle through every cell.
bool growsIntoAFullCycle(const OneWayGrid& oneWayGrid, CellIndex start, Random& random)
{
    BodyPath bodyPath(oneWayGrid, std::array{start});
    while (bodyPath.length() < oneWayGrid.size().area()) {
        auto lanes = oneWayGrid.lanesFrom(bodyPath.head());
        random.shuffle(lanes);
        const Lane& lane = bodyPath.isOpen(lanes[0]) ? lanes[0] : lanes[1];
        if (!bodyPath.isOpen(lane))
            return false;
        bodyPath.advance(lane.to, true);
    }
    return bodyPath.stepsUntilSafe() == 0 && oneWayGrid.lane(bodyPath.head(), start) != nullptr;
}

} // namespace

class BodyPathTest : public QObject {
    Q_OBJECT

private slots:
    void fitsOnlyTheStreetsThatRunItsWay()
    {
        QCOMPARE(misfitOf({"abcd", "...e"}), 0);
        QCOMPARE(misfitOf({"abcd", "...e"}, Rotation::Anticlockwise), 4);
    }

    void fitsWhenItComesBackTheWayItLeft()
    {
        QCOMPARE(misfitOf({"......", //
                           "......", //
                           ".abc..", //
                           ".fed..", //
                           "......", //
                           "......"}),
                 0);
    }

    void doesNotFitWhileItCutsTheBoardInTwo()
    {
        QCOMPARE(misfitOf({"......", //
                           "......", //
                           "abcdef", //
                           "......"}),
                 1);
    }

    void doesNotFitWhileItWallsOffABlock()
    {
        QCOMPARE(misfitOf({"......", //
                           ".dcba.", //
                           ".e..l.", //
                           ".f..k.", //
                           ".ghij.", //
                           "......"}),
                 2);
    }

    void takesStepsBack()
    {
        const OneWayGrid oneWayGrid({4, 2}, Rotation::Clockwise);
        BodyPath bodyPath(oneWayGrid, std::array{0, 1});
        bodyPath.advance(2, false);
        bodyPath.advance(6, true);
        QVERIFY(!bodyPath.covers(0));
        QCOMPARE(bodyPath.stepsUntilSafe(), 2);

        bodyPath.rewindTo(1);
        QCOMPARE(bodyPath.head(), 1);
        QCOMPARE(bodyPath.length(), 2);
        QCOMPARE(bodyPath.stepsUntilSafe(), 0);
        QVERIFY(bodyPath.covers(0));
        QVERIFY(!bodyPath.covers(2));
    }

    void openLanesAlwaysLeadToAFullBoard()
    {
        Random random(1);
        for (const GridSize size : {GridSize{2, 2}, {2, 7}, {3, 8}, {8, 5}, {9, 10}, {12, 12}}) {
            for (const Rotation rotation : {Rotation::Clockwise, Rotation::Anticlockwise}) {
                for (const WideBlocks wide : {WideBlocks::Last, WideBlocks::First}) {
                    const OneWayGrid oneWayGrid(size, rotation, wide);
                    for (CellIndex start = 0; start < size.area(); ++start)
                        QVERIFY(growsIntoAFullCycle(oneWayGrid, start, random));
                }
            }
        }
    }
};

RECRE_TEST(BodyPathTest)
#include "BodyPathTest.moc"
