#include "core/games/proximity/Campaign.h"
#include "core/games/proximity/Model.h"
#include "core/games/proximity/Proximity.h"
#include "tests/core/games/proximity/Drawing.h"
#include "tests/support/TestMain.h"

#include <set>

using namespace recre;
using namespace recre::proximity;

namespace {

Setup dealt(const Options& options, std::uint64_t seed)
{
    return game().dealt(game().setupFor(options), seed);
}

/// Two passes are always enough.
bool chaseToTheEnd(Model& model)
{
    for (int clicks = 0; clicks < 2 * model.size().area() && !model.isOver(); ++clicks)
        model.play(Move(model.chaseStep().click));
    return model.isOver();
}

void playSolution(Model& model)
{
    for (const Cell cell : model.solution())
        model.play(Move(cell));
}

void chaseDown(Board& board, Side side)
{
    for (const Cell cell : board.size().cells()) {
        if (board.at(cell) != side)
            board.click(cell + offset(Direction::Down));
    }
}

} // namespace

class ProximityModelTest : public QObject {
    Q_OBJECT

private slots:
    void aClickTellsWhichTilesFlipped()
    {
        Model model(game(), game().classic());
        std::set<Cell> flipped;
        connect(&model, &Model::tilesFlipped, [&](const auto& cells) { flipped = {cells.begin(), cells.end()}; });
        QVERIFY(model.play(Move({0, 0})));
        QCOMPARE(flipped, (std::set<Cell>{{0, 0}, {1, 0}, {0, 1}, {1, 1}}));
    }

    void everyShippedPuzzleIsSolvedInItsMinimum()
    {
        QCOMPARE(campaign().size(), 40U);
        QCOMPARE(campaign().front().minimum, 1);
        QCOMPARE(campaign().back().options.shape, Shape{});
        QVERIFY(!lesson().empty());
        std::set<QString> keys;
        for (const auto* puzzles : {&campaign(), &lesson()}) {
            for (const Puzzle& puzzle : *puzzles) {
                Model model(game(), game().setupFor(puzzle.options));
                QCOMPARE(model.minimum(), puzzle.minimum);
                playSolution(model);
                QVERIFY(model.board().isSolved());
                QCOMPARE(model.cursor(), puzzle.minimum);
                QVERIFY(keys.insert(game().variant(model.setup()).key).second);
            }
        }
    }

    void theChaseSolvesEveryShapeWithinItsLoadBudget()
    {
        Random random(1);
        for (const Shape& shape : allShapes()) {
            // Small grids are quick, and often leave a choice between top rows that are equally good.
            for (int deals = shape.size.area() <= 81 ? 8 : 1; deals > 0; --deals) {
                Model model(game(), dealt({shape}, random.next()));
                QVERIFY2(chaseToTheEnd(model), qPrintable(nameOf(shape)));
                QVERIFY2(model.cursor() <= model.twoStarClicks(), qPrintable(nameOf(shape)));
            }
        }
    }

    void theChaseRecoversFromStrayClicks()
    {
        Random random(2);
        for (int round = 0; round < 600; ++round) {
            const Shape shape{{random.between(3, 11), random.between(3, 11)}, random.chance(50)};
            Model model(game(), dealt({shape}, round));
            for (int clicks = random.below(60); clicks > 0 && !model.isOver(); --clicks) {
                const Cell stray = shape.size.cellAt(random.below(shape.size.area()));
                model.play(Move(random.chance(25) ? stray : model.chaseStep().click));
            }
            QVERIFY2(chaseToTheEnd(model), qPrintable(nameOf(shape)));
        }
    }

    void theChaseFollowsTheSideThatThePlayerMakes()
    {
        const Board board = drawn({"101", "000", "010"}, false);
        Model model(game(), game().setupFor({.shape = board.shape(), .tiles = board}));
        model.play(Move({1, 1}));
        QCOMPARE(model.chaseStep().side, Side::Light);
        model.undo();
        QCOMPARE(model.chaseStep().side, Side::Dark);
    }

    void theLastRowKeyFinishesAChase()
    {
        const Shape shape;
        const auto key = lastRowKey(Solver(shape), shape);
        QCOMPARE(key.size(), 10U);
        for (int seed = 0; seed < 50; ++seed) {
            const Side side = bothSides[seed % 2];
            Board board = Model(game(), dealt({}, seed)).board();
            chaseDown(board, side);
            for (const Cell wrong : shape.cellsOf(board.unlike(side))) {
                for (const Cell cell : key[wrong.x]) {
                    QCOMPARE(cell.y, 0);
                    board.click(cell);
                }
            }
            chaseDown(board, side);
            QVERIFY(board.unlike(side).none());
        }
        const Shape daily{.size = {5, 5}};
        QVERIFY(lastRowKey(Solver(daily), daily).empty());
    }

    void theLinksOnShowMendTheLastRow()
    {
        for (int seed = 0; seed < 20; ++seed) {
            Model model(game(), dealt({}, seed));
            while (model.chaseStep().kind == ChaseStep::Kind::UnderWrongTile)
                model.play(Move(model.chaseStep().click));
            QVERIFY(isChasedDown(model.board()));
            const std::vector<Link> links = model.links();
            Tiles changed;
            for (const Link& link : links) {
                for (const Cell cell : link.bottom)
                    changed.flip(model.size().indexOf(cell));
            }
            QCOMPARE(changed, model.board().unlike(model.chaseStep().side));
            for (; !model.isOver(); model.play(Move(model.chaseStep().click)))
                QCOMPARE(model.links(), links);
        }
    }

    void aTrialIsWonOnlyAfterATopTileHasReachedTheLastRow()
    {
        for (const Cell first : optionsOf(Part::Trial).shape.size.cells()) {
            Model model(game(), game().setupFor(optionsOf(Part::Trial)));
            QVERIFY(model.play(Move(first)));
            QVERIFY(model.play(Move(first)));
            QVERIFY(model.board().isSolved());
            QVERIFY(!model.isOver());
            model.play(Move(first));
            QVERIFY(chaseToTheEnd(model));
            model.seek(0);
            QVERIFY(model.isInTrial());
        }
    }

    void theLessonKeepsTheNumbersOfItsFirstGrids()
    {
        QCOMPARE(lesson().size(), partsInOrder.size());
        QCOMPARE(optionsOf(Part::Pair).shape.size, (GridSize{6, 4}));
        QCOMPARE(game().variant(game().setupFor(optionsOf(Part::Pair))).key, "lesson/2");
        QCOMPARE(optionsOf(Part::Classic).shape, Shape{});
        QCOMPARE(game().variant(game().setupFor(optionsOf(Part::Classic))).key, "lesson/3");
    }

    void aSolutionStaysTheSameWhileItIsFollowed()
    {
        Random random(3);
        for (int seed = 0; seed < 200; ++seed) {
            Model model(game(), dealt({{{4, 4}, false}}, seed));
            for (std::vector<Cell> rest = model.solution(); rest.size() > 1;) {
                const Cell cell = random.pick(rest);
                model.play(Move(cell));
                std::erase(rest, cell);
                QCOMPARE(model.solution(), rest);
            }
        }
    }

    void starsAreThreeForTheMinimumAndTwoForACleanChase()
    {
        Model model(game(), game().classic());
        playSolution(model);
        QCOMPARE(model.performance(0), (Performance{Outcome::Won, model.minimum(), 3}));

        model.seek(0);
        QVERIFY(chaseToTheEnd(model));
        QCOMPARE(model.performance(0).stars, 2);

        model.seek(0);
        while (model.cursor() <= model.twoStarClicks())
            model.play(Move({5, 5}));
        playSolution(model);
        QCOMPARE(model.performance(0).stars, 1);
    }

    void helpLeavesOneStar()
    {
        Model model(game(), game().classic());
        model.markAssisted();
        playSolution(model);
        QCOMPARE(model.performance(0).stars, 1);
    }

    void theExpertPlaysTheMinimum()
    {
        for (const GridSize size : {GridSize{5, 5}, GridSize{9, 9}, GridSize{20, 7}}) {
            Model model(game(), dealt({{size}}, 7));
            for (int clicks = 0; clicks < model.minimum(); ++clicks)
                QVERIFY(model.play(model.botMove(BotLevel::Expert)));
            QCOMPARE(model.winner(), 0);
        }
    }
};

RECRE_TEST(ProximityModelTest)
#include "ProximityModelTest.moc"
