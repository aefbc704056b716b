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
    std::vector<Spot> body;
    for (const Cell cell : level.snakes.front().body)
        body.push_back(level.size.indexOf(cell));
    const OneWayGrid streets(level.size, rotation);
    return BodyPath(streets, body).misfit();
}

/// Whether a snake that grows at every step, on open lanes drawn at random, ends as a cycle through every cell.
bool growsIntoAFullCycle(const OneWayGrid& streets, Spot start, Random& random)
{
    BodyPath bodyPath(streets, std::array{start});
    while (bodyPath.length() < streets.size().area()) {
        auto lanes = streets.lanesFrom(bodyPath.head());
        random.shuffle(lanes);
        const Lane& lane = bodyPath.isOpen(lanes[0]) ? lanes[0] : lanes[1];
        if (!bodyPath.isOpen(lane))
            return false;
        bodyPath.advance(lane.to, true);
    }
    return bodyPath.misfit() == 0 && streets.lane(bodyPath.head(), start) != nullptr;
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
        const OneWayGrid streets({4, 2}, Rotation::Clockwise);
        BodyPath bodyPath(streets, std::array{0, 1});
        bodyPath.advance(2, false);
        bodyPath.advance(6, true);
        QVERIFY(!bodyPath.covers(0));
        QCOMPARE(bodyPath.misfit(), 2);

        bodyPath.rewindTo(1);
        QCOMPARE(bodyPath.head(), 1);
        QCOMPARE(bodyPath.length(), 2);
        QCOMPARE(bodyPath.misfit(), 0);
        QVERIFY(bodyPath.covers(0));
        QVERIFY(!bodyPath.covers(2));
    }

    void openLanesAlwaysLeadToAFullBoard()
    {
        Random random(1);
        for (const GridSize size : {GridSize{2, 2}, {2, 7}, {3, 8}, {8, 5}, {9, 10}, {12, 12}}) {
            for (const Rotation rotation : {Rotation::Clockwise, Rotation::Anticlockwise}) {
                for (const WideBlocks wide : {WideBlocks::Last, WideBlocks::First}) {
                    const OneWayGrid streets(size, rotation, wide);
                    for (Spot start = 0; start < size.area(); ++start)
                        QVERIFY(growsIntoAFullCycle(streets, start, random));
                }
            }
        }
    }
};

RECRE_TEST(BodyPathTest)
#include "BodyPathTest.moc"
