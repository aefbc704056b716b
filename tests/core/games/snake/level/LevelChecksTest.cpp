#include "core/games/snake/level/LevelChecks.h"
#include "Sketch.h"
#include "core/games/snake/World.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::snake;

namespace {

using Kind = Problem::Kind;
using Cells = std::vector<Cell>;

std::optional<Cells> cellsWith(Kind kind, const Level& level)
{
    const std::vector<Problem> problems = findProblems(level);
    const auto problem = std::ranges::find(problems, kind, &Problem::kind);
    return problem == problems.end() ? std::nullopt : std::optional(problem->cells);
}

} // namespace

class LevelChecksTest : public QObject {
    Q_OBJECT

private slots:
    void aGoodLevelHasNoProblem() { QVERIFY(findProblems(sketch({"o>.#", "..~*"})).empty()); }

    void aLevelWithoutASnakeCannotBePlayed()
    {
        const std::vector<Problem> problems = findProblems(sketch({"..", ".*"}));
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].kind, Kind::NoSnake);
        QCOMPARE(problems[0].message, "Il manque un serpent.");
        QVERIFY(problems[0].blocksPlay);
    }

    void unsoundThingsBlockPlayAndComeFirst()
    {
        Level level = sketch({"o>#", "..."});
        level.food = {{{7, 7}}, {{-1, 0}}};
        const std::vector<Problem> problems = findProblems(level, std::array{Cell{0, 1}});
        QCOMPARE(problems.size(), 3U);
        QCOMPARE_EQ(problems[0].kind, Kind::Unsound);
        QVERIFY(problems[0].blocksPlay);
        QCOMPARE(problems[0].cells, (Cells{{7, 7}, {-1, 0}}));
        QCOMPARE_EQ(problems[1].kind, Kind::UnpairedPortal);
        QVERIFY(!problems[1].blocksPlay);
        QCOMPARE(problems[1].cells, (Cells{{0, 1}}));
        QCOMPARE_EQ(problems[2].kind, Kind::FatalFirstStep);
        QVERIFY(!problems[2].blocksPlay);

        level.size = {0, -3};
        QCOMPARE(findProblems(level).at(0).message, "La grille doit avoir de 2 à 500 cases de côté.");
    }

    void findsFatalFirstSteps()
    {
        QCOMPARE(cellsWith(Kind::FatalFirstStep, sketch({".o>", "o>."})), (Cells{{2, 0}}));
        QCOMPARE(cellsWith(Kind::FatalFirstStep, sketch({">.<", "..."})), (Cells{{0, 0}, {2, 0}}));
        QCOMPARE(cellsWith(Kind::FatalFirstStep, sketch({">@.", ".@#"})), (Cells{{0, 0}}));
    }

    void findsFoodOutOfReach_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<bool>("wrap");
        QTest::addColumn<bool>("isReached");
        QTest::newRow("wall") << QStringList{">.#*", "..#."} << false << false;
        QTest::newRow("around the edge") << QStringList{">.#*", "..#."} << true << true;
        QTest::newRow("portal") << QStringList{">@#@*", "..#.."} << false << true;
        QTest::newRow("portal into a wall") << QStringList{">@#@#", "###*#"} << false << false;
        QTest::newRow("turn on grass") << QStringList{">...", "##*#"} << false << true;
        QTest::newRow("turn on ice") << QStringList{">.~.", "##*#"} << false << false;
        QTest::newRow("across ice") << QStringList{">~~.", "###*"} << false << true;
        QTest::newRow("behind, in a corridor") << QStringList{"*o>.", "####"} << false << false;
        QTest::newRow("digging") << QStringList{">D##*", "..##."} << false << true;
        QTest::newRow("digging out of reach") << QStringList{">.#D*", "..#.."} << false << false;
    }

    void findsFoodOutOfReach()
    {
        QFETCH(QStringList, rows);
        QFETCH(bool, wrap);
        Level level = sketch(rows);
        level.wrap = wrap;
        const Cells unreached = cellsWith(Kind::UnreachableFood, level).value_or(Cells());
        QTEST(std::ranges::count(unreached, level.food[0].cell) == 0, "isReached");
    }

    void findsAGoalThatCannotFit()
    {
        const auto fits = [](const QStringList& rows, int goal) {
            Level level = sketch(rows);
            level.goal = goal;
            return !cellsWith(Kind::GoalTooHigh, level);
        };
        QVERIFY(fits({"o>.#.", "..*#."}, 4));
        QVERIFY(!fits({"o>.#.", "..*#."}, 5));
        QVERIFY(fits({"o>.", "..G"}, 4 * pointsOf(FoodKind::Golden)));
        QVERIFY(!fits({"o>.", "..G"}, 4 * pointsOf(FoodKind::Golden) + 1));
        QVERIFY(fits({"o>.", "..S"}, 1000));
    }

    void agreesWithTheRules()
    {
        Random random(3);
        for (int i = 0; i < 1000; ++i) {
            const Level level = randomLevel(random);
            const Cells doomed = cellsWith(Kind::FatalFirstStep, level).value_or(Cells());
            World world(level, Random(1));
            if (world.isOver())
                continue;
            world.step({});
            for (std::size_t seat = 0; seat < level.snakes.size(); ++seat) {
                const bool isDoomed = std::ranges::count(doomed, level.snakes[seat].body.back()) > 0;
                QCOMPARE(world.snakes()[seat].crash.has_value(), isDoomed);
            }
        }
    }
};

RECRE_TEST(LevelChecksTest)
#include "LevelChecksTest.moc"
