#include "core/games/taquin/Method.h"
#include "core/games/taquin/Model.h"
#include "core/games/taquin/Taquin.h"
#include "core/games/taquin/bot/Solver.h"
#include "core/play/Pictures.h"
#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

#include <map>

using namespace recre;
using namespace recre::taquin;

namespace {

std::vector<GridSize> everySize()
{
    std::vector<GridSize> sizes;
    for (const Cell extra : GridSize{maxSide - minSide + 1, maxSide - minSide + 1}.cells() | std::views::drop(1))
        sizes.push_back({minSide + extra.x, minSide + extra.y});
    return sizes;
}

Setup given(GridSize size, const QString& tiles)
{
    Setup setup = game().setupFor({size});
    game().set(setup, "tiles", tiles);
    return setup;
}

} // namespace

class TaquinBoardTest : public QObject {
    Q_OBJECT

private slots:
    void aClickSlidesTheTilesBetweenAndCountsEach()
    {
        Model model(game(), given({3, 3}, "1,2,3,4,5,6,0,7,8"));
        for (const Cell cell : {Cell{1, 1}, Cell{0, 2}, Cell{3, 2}})
            QVERIFY(!model.play(Move(cell)));
        QVERIFY(model.play(Move({0, 0})));
        QCOMPARE(model.rows(), (QStringList{". 2 3", "1 5 6", "4 7 8"}));
        model.undo();
        QVERIFY(model.play(Move({2, 2})));
        QVERIFY(model.isOver());
        QCOMPARE(model.performance(0), (Performance{Outcome::Won, 2, 3}));
    }

    void aPositionThatCannotBePlayedIsRefused()
    {
        VERIFY_REFUSED(game().start(given({4, 4}, "1,2,3,4,5,6,7,8,9,10,11,12,13,15,14,0")), "pas de solution");
        for (const char* tiles : {"1,2,3,4,5", "1,2,3,4,5,5", "1,2,3,4,5,x", "1,2,3,4,5,0,6", ""})
            VERIFY_REFUSED(game().start(given({3, 2}, tiles)), "chaque nombre de 0 à 5");
        VERIFY_REFUSED(game().start(game().setupFor({.size = {2, 2}})), "six cases");
    }

    void dealsAreUniformOverTheUnsolvedBoardsThatCanBeSolved()
    {
        constexpr int boards = 6 * 5 * 4 * 3 - 1;
        std::map<std::vector<int>, int> counts;
        for (int seed = 0; seed < 100 * boards; ++seed)
            ++counts[Options{.size = {3, 2}}.deal(Random(seed)).tiles()];
        QCOMPARE(std::ssize(counts), boards);
        for (const auto& [tiles, count] : counts) {
            QCOMPARE_GT(count, 55);
            QCOMPARE_LT(count, 145);
            QVERIFY(methodLength(Board::fromTiles({3, 2}, tiles).value()) > 0);
        }
    }

    void aDifficultyBoundsTheShortestSolution()
    {
        for (const GridSize size : {GridSize{2, 3}, GridSize{3, 3}, GridSize{4, 4}}) {
            for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
                const Options options{size, difficulty};
                for (int seed = 0; seed < 5; ++seed) {
                    const auto shortest = std::ssize(shortestSolution(options.deal(Random(seed)), {}).value());
                    QCOMPARE_GT(shortest, 0);
                    QCOMPARE_LE(shortest, options.maxSlides());
                }
            }
        }
    }

    void theMethodSolvesEverySizeAndNeverMovesWhatItHasPlaced()
    {
        Random random(1);
        for (const GridSize size : everySize()) {
            Board board = Board::shuffled(size, random);
            std::vector<int> placed;
            while (const auto task = nextTask(board)) {
                // Asked again after each move, as a hint is, it keeps to its task and gets nearer.
                for (std::size_t left = task->clicks.size(); left > 0; --left) {
                    const Task again = nextTask(board).value();
                    QCOMPARE_EQ(again.tiles, task->tiles);
                    QCOMPARE_EQ(again.clicks.size(), left);
                    QVERIFY(std::ranges::count(placed, board.at(again.clicks.front())) == 0);
                    QCOMPARE(board.click(again.clicks.front()), 1);
                }
                placed.insert(placed.end(), task->tiles.begin(), task->tiles.end());
            }
            QVERIFY(board.isSolved());
        }
    }

    void theExpertPlaysAShortestSolution()
    {
        // One of the two deepest positions.
        Model model(game(), given({3, 3}, "8,6,7,2,5,4,3,0,1"));
        while (!model.isOver())
            QVERIFY(model.play(model.botMove(BotLevel::Expert)));
        QCOMPARE(model.slides(), 31);
    }

    void aPictureChangesTheVariantButNotTheDeal()
    {
        const Setup numbers = game().classic();
        const Setup picture = game().setupFor({.look = {TileStyle::Kind::Picture, 3}});
        QVERIFY(game().variant(numbers).key != game().variant(picture).key);
        QCOMPARE(game().dealKey(numbers), game().dealKey(picture));
        QCOMPARE(game().start(numbers)->rows(), game().start(picture)->rows());
    }

    void codesHoldEveryChoiceButAPhotoOrAPosition()
    {
        Random random(2);
        for (const GridSize size : everySize()) {
            const Setup setup =
                game().setupFor({size,
                                 static_cast<Difficulty>(random.below(4)),
                                 {TileStyle::Kind::Picture, random.below(Picture::count), {}, random.chance(50)}});
            CodePacker written;
            QVERIFY(game().options().read(setup.options).pack(written));
            CodePacker read(written.number());
            QCOMPARE(game().options().unpack(read).json(), setup.options);
        }
        CodePacker digits;
        QVERIFY(!game().options().read(given({3, 2}, "1,2,3,4,0,5").options).pack(digits));
        QVERIFY(!game()
                     .options()
                     .read(game().setupFor({.look = {TileStyle::Kind::Photo, 0, QString(64, 'a')}}).options)
                     .pack(digits));
        VERIFY_REFUSED(game().start(game().setupFor({.look = {TileStyle::Kind::Photo, 0, "../secret"}})), "picture");
    }
};

RECRE_TEST(TaquinBoardTest)
#include "TaquinBoardTest.moc"
