#include "core/games/snake/TurnQueue.h"
#include "tests/core/games/snake/Lettering.h"
#include "tests/support/TestMain.h"

#include <map>

using namespace recre;
using namespace recre::snake;
using namespace std::chrono_literals;

namespace {

World drawn(const QStringList& rows, bool gentle = false)
{
    return World(lettered(rows), Random(1), gentle);
}

const Snake& snakeOf(const World& world)
{
    return world.snakes().front();
}

/// One row that opens at its end on a field so large that eaten food nearly always comes back there, out of the way.
Level corridor(const QString& row)
{
    return lettered(QStringList{row, QString(row.size() - 1, '#') + '.'} + QStringList(200, QString(row.size(), '.')));
}

} // namespace

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void theSnakeHeadsFromItsNeckToItsHeadAndTurns()
    {
        World world = drawn({"....*", ".cba.", "....."});
        steer(world, ".");
        QCOMPARE(picture(world), (QStringList{".....", "cba..", "....."}));
        steer(world, "DR");
        QCOMPARE(picture(world), (QStringList{".....", "a....", "bc..."}));
    }

    void foodOnlyAppearsWhereTheSnakeCanGo()
    {
        World world = drawn({"ab..#*..", "#####..."});
        QCOMPARE(world.placedFood().size(), 2U);
        QVERIFY(world.placedFood().back().cell->x < 4);
        steer(world, ".");
        QVERIFY(world.foodAt({3, 0}) || world.foodAt({0, 0}));
    }

    void foodAvoidsWhatIceOrAWalledOffSpadeCannotOpen()
    {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            QCOMPARE(World(lettered({"a.~~.", "##.##"}), Random(seed)).placedFood().back().cell->y, 0);
            QVERIFY(World(lettered({"a.#+*", "..#.."}), Random(seed)).placedFood().back().cell->x < 2);
        }
    }

    void foodOutOfReachNeitherMovesNorKeepsTheBoardFromFilling()
    {
        Level level = lettered({"a*#*", "**#."});
        level.foodLifetime = 1;
        World world(level, Random(1));
        steer(world, ".DL");
        QVERIFY(world.isFull());
        QCOMPARE_EQ(world.winner(), 0);
        QVERIFY(world.foodAt({3, 0}));
    }

    void aSnakeThatStartsInADeadEndHasNotWon()
    {
        World world = drawn({"*abc", "####"});
        QVERIFY(!world.isOver());
        steer(world, ".");
        QVERIFY(world.isOver());
        QVERIFY(!world.winner());
    }

    void aReversalIsIgnored()
    {
        World world = drawn({"ab..", "...*"});
        steer(world, "L");
        QCOMPARE(picture(world), (QStringList{".ab.", "...."}));
        World single = drawn({".a..", "...*"});
        steer(single, "L");
        QCOMPARE(picture(single), (QStringList{"..a.", "...."}));
    }

    void foodScoresOnePointAndKeepsTheTail()
    {
        World world = drawn({"ab*.", "...."});
        const StepReport report = steer(world, ".");
        QCOMPARE(picture(world), (QStringList{"abc.", "...."}));
        QCOMPARE(snakeOf(world).score, 1);
        QCOMPARE(report.seats[0].ate, FoodKind::Apple);
        QCOMPARE(report.changedServings, std::vector{0});
    }

    void newFoodFallsOnAnyEmptyCellAndNoOther()
    {
        std::map<Cell, int> counts;
        for (int seed = 0; seed < 3000; ++seed) {
            World world(lettered({"ab*.", "#%%~", "$#.#"}), Random(seed));
            steer(world, ".");
            ++counts[world.placedFood()[0].cell.value()];
        }
        QCOMPARE(counts.size(), 3U);
        for (const Cell cell : {Cell{3, 0}, Cell{3, 1}, Cell{2, 2}})
            QVERIFY(counts[cell] > 900);
    }

    void aLevelWithoutFoodGetsAnApple() { QCOMPARE(drawn({"ab", "#."}).foodAt({1, 1}), FoodKind::Apple); }

    void obstaclesEndTheGame_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("turn");
        QTest::addColumn<Obstacle>("obstacle");
        QTest::newRow("wall") << QStringList{"ab#", "..*"} << "." << Obstacle::Wall;
        QTest::newRow("right edge") << QStringList{".ab", "..*"} << "." << Obstacle::Edge;
        QTest::newRow("top edge") << QStringList{"ab.", "..*"} << "U" << Obstacle::Edge;
        QTest::newRow("body") << QStringList{"abc", "*ed"} << "U" << Obstacle::OwnBody;
        QTest::newRow("the tail's present cell") << QStringList{"ab.", "dc*"} << "U" << Obstacle::OwnBody;
    }

    void obstaclesEndTheGame()
    {
        QFETCH(const QStringList, rows);
        QFETCH(const QString, turn);
        QFETCH(const Obstacle, obstacle);
        World world = drawn(rows);
        const QStringList before = picture(world);
        QVERIFY(steer(world, turn).seats[0].bumped);
        QVERIFY(world.isOver());
        QVERIFY(!world.winner());
        QCOMPARE(snakeOf(world).crash, obstacle);
        steer(world, "D");
        QCOMPARE(picture(world), before);
    }

    void fillingEveryFreeCellWins()
    {
        World world = drawn({"ab*", "#$*"});
        steer(world, ".D");
        QVERIFY(!world.isOver());
        steer(world, "L");
        QCOMPARE(picture(world), (QStringList{"abc", "#ed"}));
        QVERIFY(world.isOver());
        QVERIFY(world.isFull());
        QCOMPARE(world.winner(), 0);
    }

    void twoQuickTurnsMakeAUTurn()
    {
        World world = drawn({"....", "abc*"});
        TurnQueue queue;
        for (const QChar key : QString("LRUUDLD"))
            queue.request(*turnOf(key), world, 0);
        for (int step = 0; step < 3; ++step)
            world.step({queue.take()});
        QCOMPARE(picture(world), (QStringList{"cba.", "...."}));

        queue.request(Direction::Down, world, 0);
        queue.clear();
        QVERIFY(!queue.take());
    }

    void eatingSpeedsUpDownToAFloor()
    {
        Level level = corridor("a***.");
        level.speedUp = {.step = 30, .floor = 150};
        World world(level, Random(1));
        for (const auto delay : {200ms, 170ms, 150ms, 150ms}) {
            QCOMPARE(world.delay(), delay);
            steer(world, ".");
        }
    }

    void foodExpiresAndComesBackElsewhere()
    {
        Level level = lettered({"a.#", "$##"});
        level.foodLifetime = 3;
        World world(level, Random(1), true);
        QVERIFY(steer(world, "..").changedServings.empty());
        QCOMPARE(steer(world, ".").changedServings, std::vector{0});
        QVERIFY(!world.foodAt({0, 1}));
        QCOMPARE(world.foodAt({0, 0}), FoodKind::Golden);
        QCOMPARE(world.placedFood()[0].since, 3);
    }

    void plentyOfFoodMovesAFewAtATimeButUnderTheFirstRules()
    {
        Level level = lettered({"a#........", "##........", "**********", "**********"});
        level.foodLifetime = 5;
        World first(level, Random(1), true, FoodExpiryMode::AllAtOnce);
        QCOMPARE(steer(first, ".....").changedServings.size(), 20U);
        World world(level, Random(1), true);
        steer(world, "....");
        for (const std::size_t moved : {8, 8, 4, 0})
            QCOMPARE(steer(world, ".").changedServings.size(), moved);
    }

    void aSnakeCannotTurnOnIce()
    {
        World world = drawn({"ab~~..", "*....."});
        steer(world, ".DDD");
        QCOMPARE(picture(world), (QStringList{"..~~a.", "....b."}));
    }

    void goldenFoodScoresMore()
    {
        World world = drawn({"ab$", "..."});
        steer(world, ".");
        QCOMPARE(snakeOf(world).score, pointsOf(FoodKind::Golden));
        QCOMPARE(world.placedFood()[0].kind, FoodKind::Golden);
    }

    void shrinkingFoodLeavesAtLeastTheHead()
    {
        World world(corridor("abcde--"), Random(1));
        steer(world, ".");
        QCOMPARE(picture(world)[0], "....ab.");
        steer(world, ".");
        QCOMPARE(picture(world)[0], "......a");
    }

    void slowingFoodLastsAWhile()
    {
        World world(corridor("a=" + QString(40, '.')), Random(1));
        steer(world, QString(World::slowSteps, '.'));
        QCOMPARE(world.delay(), 300ms);
        steer(world, ".");
        QCOMPARE(world.delay(), 200ms);
    }

    void aDiggerPassesUnderWallsAndItself()
    {
        World world(corridor("abcd+#."), Random(1));
        steer(world, "..");
        QVERIFY(snakeOf(world).traces.back().buried);
        steer(world, "DLU");
        QCOMPARE(snakeOf(world).head(), (Cell{4, 0}));
        QVERIFY(!world.isOver());
        steer(world, ".");
        QCOMPARE(snakeOf(world).crash, Obstacle::Edge);
    }

    void aDiggerSurfacesOnlyOnAFreeCell()
    {
        const int walls = World::digSteps + 5;
        World world(corridor("a+" + QString(walls, '#') + ".#"), Random(1));
        steer(world, QString(walls + 2, '.'));
        QVERIFY(!world.isOver());
        QVERIFY(!snakeOf(world).canDig());
        steer(world, ".");
        QCOMPARE(snakeOf(world).crash, Obstacle::Wall);
    }

    void aPortalKeepsTheHeading()
    {
        World world = drawn({"ab%..", "*.%.."});
        steer(world, ".");
        QCOMPARE(picture(world), (QStringList{".a%..", "..%b."}));
        steer(world, "L");
        QCOMPARE(picture(world), (QStringList{"..%..", "..%ab"}));
    }

    void edgesCanWrap()
    {
        Level level = lettered({".ab", ".*.", "..."});
        level.wrap = true;
        World world(level, Random(1));
        steer(world, ".U");
        QCOMPARE(picture(world), (QStringList{"a..", "...", "b.."}));
    }

    void reachingTheGoalWins()
    {
        Level level = corridor("a*$.");
        level.goal = 2;
        World world(level, Random(1));
        steer(world, ".");
        QVERIFY(!world.isOver());
        steer(world, ".");
        QCOMPARE(world.winner(), 0);
    }

    void theGentleModeIsSlowAndOnlyStopsTheSnake()
    {
        World world = drawn({"abc#", "*..."}, true);
        QVERIFY(world.delay() > 200ms);
        QVERIFY(steer(world, ".").seats[0].bumped);
        QVERIFY(!steer(world, ".UL").seats[0].bumped);
        QCOMPARE(picture(world), (QStringList{"abc#", "...."}));
        steer(world, "D");
        QCOMPARE(picture(world), (QStringList{".ab#", "..c."}));
        QVERIFY(!world.isOver());
    }

    void aGentleSnakeGetsOutOfADeadEnd()
    {
        World world = drawn({"*abc", "####"}, true);
        steer(world, "..LL");
        QCOMPARE(picture(world), (QStringList{".a..", "####"}));
    }

    void aGentleSnakeStoppedOnIceMayTurn()
    {
        World world = drawn({"ab~#", "*..."}, true);
        steer(world, "..D");
        QCOMPARE(picture(world), (QStringList{"..a#", "..b."}));
    }

    void bodiesAndFoodStayConsistentInRandomPlay()
    {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            Level level = lettered({"ab.*%", "~#+.$", "%-=BA"});
            level.wrap = random.chance(50);
            level.foodLifetime = random.between(1, 9);
            World world(level, random.fork(), true);
            for (int step = 0; step < 100; ++step) {
                const std::vector<PlacedFood> before = world.placedFood();
                const StepReport report = world.step({random.pick(allDirections), random.pick(allDirections)});
                for (int i = 0; i < std::ssize(before); ++i) {
                    const auto& [kind, cell, since] = world.placedFood()[i];
                    QVERIFY(!cell || (world.foodAt(*cell) == kind && !world.hasBodyAt(*cell)));
                    QVERIFY(cell == before[i].cell || std::ranges::count(report.changedServings, i) == 1);
                }
                const QString cells = picture(world).join("");
                for (const Cell cell : level.size.cells())
                    QCOMPARE(world.hasBodyAt(cell), !QStringView(u".#~%").contains(cells[level.size.indexOf(cell)]));
            }
        }
    }
};

RECRE_TEST(WorldTest)
#include "WorldTest.moc"
