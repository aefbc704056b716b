#include "core/games/snake/editing/Stroke.h"

#include "core/games/snake/ShippedLevels.h"
#include "core/games/snake/level/Heading.h"
#include "core/games/snake/level/LevelJson.h"
#include "core/games/snake/level/LevelReader.h"
#include "tests/core/games/snake/level/Sketch.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::snake;

namespace {

const Tool eraser{{Brush::Kind::Eraser}};
const Tool portals{{Brush::Kind::Portal}};
const Tool firstSnake{{Brush::Kind::Snake}};

EditableLevel drawn(const QStringList& rows)
{
    return EditableLevel(sketch(rows));
}

EditableLevel dragged(const EditableLevel& before, Tool tool, const std::vector<Cell>& cells)
{
    Stroke stroke(before, tool, cells.front());
    for (const Cell cell : cells | std::views::drop(1))
        stroke.moveTo(cell);
    return stroke.result();
}

QString rowsOf(const EditableLevel& editableLevel)
{
    return draw(editableLevel.level()).join(' ');
}

} // namespace

class StrokeTest : public QObject {
    Q_OBJECT

private slots:
    void drawsEachShape()
    {
        const auto shaped = [](Shape shape) {
            return rowsOf(dragged(drawn({".....", ".....", "....."}), {.shape = shape}, {{0, 0}, {4, 0}, {2, 2}}));
        };
        QCOMPARE(shaped(Shape::Pencil), "##### ...#. ..#..");
        QCOMPARE(shaped(Shape::Line), "#.... .#... ..#..");
        QCOMPARE(shaped(Shape::Frame), "###.. #.#.. ###..");
        QCOMPARE(shaped(Shape::Block), "###.. ###.. ###..");
    }

    void aPathHasNoGap()
    {
        for (const Cell corner : GridSize{15, 15}.cells()) {
            const std::vector<Cell> path = pathBetween({7, 7}, corner);
            QCOMPARE_EQ(path.front(), (Cell{7, 7}));
            QCOMPARE_EQ(path.back(), corner);
            QCOMPARE(std::ssize(path), std::abs(corner.x - 7) + std::abs(corner.y - 7) + 1);
            for (std::size_t i = 1; i < path.size(); ++i)
                QVERIFY(directionBetween(path[i - 1], path[i]));
        }
    }

    void mirrorsReflectAcrossTheMiddle()
    {
        const EditableLevel lawn = drawn({".....", ".....", "....."});
        QCOMPARE(rowsOf(dragged(lawn, {.mirror = {true, false}}, {{0, 0}, {1, 0}})), "##.## ..... .....");
        QCOMPARE(rowsOf(dragged(lawn, {.mirror = {false, true}}, {{0, 0}})), "#.... ..... #....");
        QCOMPARE(rowsOf(dragged(lawn, {.mirror = {true, true}}, {{1, 0}})), ".#.#. ..... .#.#.");
    }

    void paintSparesSnakesAndPortals()
    {
        const EditableLevel before = drawn({"o>@@*~#", "......."});
        QCOMPARE(rowsOf(dragged(before, {}, {{0, 0}, {99, 0}})), "o>@@### .......");
        const EditableLevel fed = dragged(before, {{Brush::Kind::Food, FoodKind::Golden}}, {{0, 0}, {6, 0}});
        QCOMPARE(rowsOf(fed), "o>@@GGG .......");
        QVERIFY((fed.level().ice == std::vector{Cell{5, 0}}));
    }

    void portalsComeInPairs()
    {
        const EditableLevel lawn = drawn({"....", "...."});
        const EditableLevel half = dragged(lawn, portals, {{0, 0}});
        QVERIFY((half.lonePortals() == std::vector{Cell{0, 0}}));
        const EditableLevel pair = dragged(half, portals, {{3, 0}});
        QCOMPARE(rowsOf(pair), "@..@ ....");
        QVERIFY(pair == dragged(lawn, portals, {{0, 0}, {1, 1}, {3, 0}}));
        QVERIFY(pair == dragged(half, portals, {{0, 0}, {3, 0}}));
        QVERIFY(pair == dragged(lawn, {.brush = portals.brush, .mirror = {true, false}}, {{0, 0}}));
        QVERIFY(half == dragged(pair, eraser, {{3, 0}}));
    }

    void aSnakeFollowsTheDragAndWindsBack()
    {
        const EditableLevel before = drawn({"..##.", "o>..."});
        QCOMPARE(rowsOf(dragged(before, firstSnake, {{0, 0}, {4, 0}, {2, 0}, {2, 1}})), "ooo#. ..v..");
        QCOMPARE(rowsOf(dragged(before, {{.kind = Brush::Kind::Snake, .seat = 1}}, {{4, 1}, {0, 1}})), "..##. o><oo");
    }

    void aClickOnTheHeadTurnsItPastItsNeck()
    {
        const EditableLevel once = dragged(drawn({"o>", ".."}), firstSnake, {{1, 0}});
        QCOMPARE(rowsOf(once), "ov ..");
        QCOMPARE(rowsOf(dragged(once, firstSnake, {{1, 0}})), "o^ ..");
    }

    void theEraserCutsASnake()
    {
        const EditableLevel before = drawn({"ooo>", "...."});
        QCOMPARE(rowsOf(dragged(before, eraser, {{1, 0}})), "..o> ....");
        QVERIFY(dragged(before, eraser, {{3, 0}}).level().snakes.empty());
    }

    void shrinkingErasesWhatFallsOutside()
    {
        EditableLevel editableLevel = drawn({"#<oo", "@*~@", "####"});
        editableLevel.configure({.size = {3, 2}});
        QCOMPARE(rowsOf(editableLevel), "#<o .*~");
        QVERIFY((editableLevel.lonePortals() == std::vector{Cell{0, 1}}));
    }

    void shrinkingNeverTakesTheLastSnake()
    {
        EditableLevel editableLevel;
        editableLevel.configure({.size = {8, 5}});
        QVERIFY(isSound(editableLevel.level()));
    }

    void anyStrokesLeaveALevelThatReadsBackAsItIs()
    {
        Random random(7);
        EditableLevel editableLevel;
        const auto anyCell = [&] { return Cell{random.between(-2, 12), random.between(-2, 12)}; };
        for (int turn = 0; turn < 1500; ++turn) {
            if (random.chance(5))
                editableLevel.configure({.size = {random.between(2, 12), random.between(2, 12)}});
            const Tool tool{{static_cast<Brush::Kind>(random.below(6)), random.pick(allFoodKinds), random.below(4)},
                            static_cast<Shape>(random.below(4)),
                            {random.chance(20), random.chance(20)}};
            std::vector<Cell> cells(random.between(1, 4));
            std::ranges::generate(cells, anyCell);
            editableLevel = dragged(editableLevel, tool, cells);
            if (const Level level = editableLevel.level(); !level.snakes.empty())
                QVERIFY2(levelFromJson(toJson(level)) == level, writeLevel(level));
        }
    }

    void everyShippedLevelKeepsItsMeaning()
    {
        for (const ShippedLevel& shipped : shippedLevels()) {
            const Reading copy = readLevel(writeLevel(EditableLevel(shipped.level).level()));
            QVERIFY(copy.warnings.isEmpty());
            QVERIFY(EditableLevel(copy.level) == EditableLevel(shipped.level));
            QCOMPARE(draw(copy.level), draw(shipped.level));
        }
    }
};

RECRE_TEST(StrokeTest)
#include "StrokeTest.moc"
