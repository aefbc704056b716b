#include "core/games/snake/bot/filler/Trail.h"
#include "core/play/Random.h"
#include "tests/core/games/snake/bot/filler/Drawing.h"

#include <QTest>

using namespace recre;
using namespace recre::snake;

namespace {

int misfitOf(std::initializer_list<std::string_view> rows, Rotation rotation = Rotation::Clockwise)
{
    const Level level = drawnLevel(rows);
    std::vector<Spot> body;
    for (const Cell cell : level.snakes.front().body)
        body.push_back(level.size.indexOf(cell));
    const Streets streets(level.size, rotation);
    return Trail(streets, body).misfit();
}

/// Whether a snake that grows at every step, on open lanes drawn at random, ends as a cycle through every cell.
bool growsIntoAFullCycle(const Streets& streets, Spot start, Random& random)
{
    Trail trail(streets, std::array{start});
    while (trail.length() < streets.size().area()) {
        auto lanes = streets.lanesFrom(trail.head());
        random.shuffle(lanes);
        const Lane& lane = trail.isOpen(lanes[0]) ? lanes[0] : lanes[1];
        if (!trail.isOpen(lane))
            return false;
        trail.advance(lane.to, true);
    }
    return trail.misfit() == 0 && streets.lane(trail.head(), start) != nullptr;
}

} // namespace

class TrailTest : public QObject {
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
        const Streets streets({4, 2}, Rotation::Clockwise);
        Trail trail(streets, std::array{0, 1});
        trail.advance(2, false);
        trail.advance(6, true);
        QVERIFY(!trail.covers(0));
        QCOMPARE(trail.misfit(), 2);

        trail.rewindTo(1);
        QCOMPARE(trail.head(), 1);
        QCOMPARE(trail.length(), 2);
        QCOMPARE(trail.misfit(), 0);
        QVERIFY(trail.covers(0) && !trail.covers(2));
    }

    void openLanesAlwaysLeadToAFullBoard()
    {
        Random random(1);
        for (const GridSize size : {GridSize{2, 2}, {2, 7}, {3, 8}, {8, 5}, {9, 10}, {12, 12}}) {
            for (const Rotation rotation : {Rotation::Clockwise, Rotation::Anticlockwise}) {
                for (const WideBlocks wide : {WideBlocks::Last, WideBlocks::First}) {
                    const Streets streets(size, rotation, wide);
                    for (Spot start = 0; start < size.area(); ++start)
                        QVERIFY(growsIntoAFullCycle(streets, start, random));
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(TrailTest)
#include "TrailTest.moc"
