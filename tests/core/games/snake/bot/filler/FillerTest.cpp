#include "tests/core/games/snake/bot/filler/Drawing.h"
#include "tests/core/games/snake/bot/filler/FillerGame.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::snake;

namespace {

bool fills(World& world)
{
    Filler filler(world.size());
    return playOut(world, [&] { return ask(filler, world); });
}

bool fills(const Level& level, std::uint64_t seed = 1)
{
    World world(level, Random(seed));
    return fills(world);
}

Level fromTheMiddle(GridSize size, int foods = 1)
{
    return openLevel(size, {.body = {{size.width / 2, size.height / 2}}}, foods, 1);
}

/// Every snake of that length, straight or bent.
std::vector<Start> allSnakes(GridSize size, int length)
{
    std::vector<Start> snakes;
    if (length == 1) {
        for (const Cell cell : size.cells())
            snakes.push_back({.body = {cell}});
        return snakes;
    }
    for (const Start& shorter : allSnakes(size, length - 1)) {
        for (const Direction heading : allDirections) {
            const Cell head = shorter.body.back() + offset(heading);
            if (size.contains(head) && std::ranges::count(shorter.body, head) == 0)
                snakes.emplace_back(Start{shorter.body, heading}).body.push_back(head);
        }
    }
    return snakes;
}

QByteArray describe(const Level& level)
{
    QString text = QStringLiteral("%1 x %2, snake on").arg(level.size.width).arg(level.size.height);
    for (const Cell cell : level.snakes.front().body)
        text += QStringLiteral(" (%1, %2)").arg(cell.x).arg(cell.y);
    return text.toUtf8();
}

} // namespace

class FillerTest : public QObject {
    Q_OBJECT

private slots:
    void suitsBoardsWithAnEvenSide()
    {
        for (const GridSize size : {GridSize{2, 2}, {2, 9}, {7, 4}, {80, 40}})
            QVERIFY(Filler::suits(size));
        for (const GridSize size : {GridSize{1, 8}, {8, 1}, {0, 0}, {5, 5}, {500, 500}})
            QVERIFY(!Filler::suits(size));
    }

    void fillsSmallBoardsFromAnyCellAndHeading()
    {
        int seed = 0;
        for (const Cell extra : GridSize{6, 6}.cells()) {
            const GridSize size{2 + extra.x, 2 + extra.y};
            if (!Filler::suits(size))
                continue;
            for (const Cell cell : size.cells()) {
                for (const Direction heading : allDirections) {
                    ++seed;
                    const Level level = openLevel(size, {{cell}, heading}, 1 + seed % 3, seed);
                    QVERIFY2(fills(level, seed), describe(level));
                }
            }
        }
    }

    void fillsLongAndLargeBoards()
    {
        for (const GridSize size : {GridSize{80, 2}, {2, 39}, {3, 40}, {20, 15}, {13, 16}}) {
            QVERIFY(fills(fromTheMiddle(size)));
            QVERIFY(fills(fromTheMiddle(size, 12)));
        }
    }

    void fillsFromAnyShortSnake()
    {
        int seed = 0;
        for (const GridSize size : {GridSize{6, 6}, {6, 5}, {5, 6}}) {
            for (const int length : {2, 3, 4}) {
                for (const Start& start : allSnakes(size, length)) {
                    const Level level = openLevel(size, start, 1, ++seed);
                    World world(level, Random(seed));
                    const auto isClear = [&](Direction way) { return !world.obstacleTowards(0, way); };
                    if (std::ranges::any_of(allDirections, isClear))
                        QVERIFY2(fills(world), describe(level));
                }
            }
        }
    }

    void untanglesALongerSnake()
    {
        QVERIFY(fills(drawnLevel({"..........", //
                                  ".abcdefg..", //
                                  ".......h.*", //
                                  "..rst..i..", //
                                  "..q....j..", //
                                  "..ponmlk..", //
                                  "*........."})));
    }

    void eatsOnItsWayToSafetyWhenItMust()
    {
        QVERIFY(fills(drawnLevel({"..*...", //
                                  "abc*..", //
                                  "..*...", //
                                  "......"})));
    }

    void givesUpWhenTrapped()
    {
        const World world(drawnLevel({".fe...", //
                                      "bcd...", //
                                      "a....*", //
                                      "......"}),
                          Random(1));
        Filler filler(world.size());
        QCOMPARE(ask(filler, world), std::nullopt);
    }

    void givesUpWithoutFood() { QCOMPARE(Filler({4, 4}).next({{1, 1}}, Direction::Right, {}), std::nullopt); }

    void takesOverItsOwnGameAtAnyStep()
    {
        World world(fromTheMiddle({10, 9}), Random(1));
        Filler filler(world.size());
        QVERIFY(playOut(world, [&] {
            if (world.steps() % 7 == 0)
                filler = Filler(world.size());
            return ask(filler, world);
        }));
    }

    void noticesThatSomeoneElseSteered()
    {
        for (int seed = 0; seed < 50; ++seed) {
            World world(fromTheMiddle({10, 10}), Random(seed));
            Filler filler(world.size());
            Random person(seed);
            QVERIFY(playOut(world, [&] {
                const auto advice = ask(filler, world);
                const Direction whim = person.pick(allDirections);
                const bool steers = world.snakes().front().body.size() < 4 && person.chance(30) &&
                                    world.mayTurn(0, whim) && !world.obstacleTowards(0, whim);
                return steers ? whim : advice;
            }));
        }
    }

    void followsFoodThatMoves()
    {
        Level level = fromTheMiddle({10, 10}, 2);
        level.foodLifetime = 15;
        QVERIFY(fills(level));
    }

    void playsTheSameGameTwice()
    {
        World first(fromTheMiddle({10, 10}), Random(1));
        World second = first;
        QVERIFY(fills(first));
        QVERIFY(fills(second));
        QCOMPARE(first.steps(), second.steps());
        QCOMPARE(first.snakes().front().body, second.snakes().front().body);
    }

    void isFarQuickerThanAFixedCycle()
    {
        constexpr int fixedCycleSteps = 900 * 900 / 4;
        World world(fromTheMiddle({30, 30}), Random(1));
        QVERIFY(fills(world));
        QVERIFY(world.steps() < fixedCycleSteps / 4);
    }
};

RECRE_TEST(FillerTest)
#include "FillerTest.moc"
