#include "app/games/pong/PongFrontend.h"
#include "app/games/pong/Scene.h"
#include "app/games/snake/Scene.h"
#include "app/games/snake/SnakeFrontend.h"
#include "core/games/pong/Pong.h"
#include "core/games/snake/SnakeGame.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

using namespace recre;
using namespace recre::test;

namespace {

QImage thumbnailOf(const Drawing& drawing)
{
    QImage image(64, 64, QImage::Format_RGB32);
    image.fill(Qt::gray);
    QPainter painter(&image);
    drawing(painter, image.rect());
    painter.end();
    return image;
}

/// The number of pixels whose colours clearly differ.
int differenceBetween(const QImage& first, const QImage& second)
{
    return static_cast<int>(std::ranges::count_if(GridSize{first.width(), first.height()}.cells(), [&](Cell pixel) {
        const QRgb a = first.pixel(pixel.x, pixel.y);
        const QRgb b = second.pixel(pixel.x, pixel.y);
        return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b)) > 40;
    }));
}

/// The smallest difference between any two of the pictures.
int leastDifference(const std::vector<QImage>& pictures)
{
    int least = std::numeric_limits<int>::max();
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
            least = std::min(least, differenceBetween(pictures[i], pictures[j]));
    }
    return least;
}

/// The pictures of every treasure of a kind, whose last value is `last`.
template <typename Kind>
std::vector<QImage> thumbnailsUpTo(Kind last, const Frontend& frontend)
{
    std::vector<QImage> pictures;
    for (int value = 0; value <= static_cast<int>(last); ++value)
        pictures.push_back(thumbnailOf(frontend.treasurePicture(static_cast<Kind>(value), Hue::Blue)));
    return pictures;
}

double contrastRatio(const QColor& first, const QColor& second)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
    };
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

template <typename Item>
std::vector<Item*> shownItems(const TestWindow& app)
{
    std::vector<Item*> shown;
    for (QGraphicsItem* item : app.presenter().scene().items()) {
        if (auto* typed = dynamic_cast<Item*>(item); typed != nullptr && item->isVisible())
            shown.push_back(typed);
    }
    return shown;
}

QImage boardPicture(const TestWindow& app)
{
    TestWindow::settle();
    return app.view().viewport()->grab().toImage();
}

/// Whether the board looks as it does when it is drawn from scratch, which ends every animation.
bool looksRedrawn(const TestWindow& app)
{
    const QImage before = boardPicture(app);
    app.presenter().scene().redraw();
    return boardPicture(app) == before;
}

void dropMotion(const TestWindow& app)
{
    Settings settings = app.services().preferences.settings();
    settings.appearance.reducedMotion = true;
    app.services().preferences.setSettings(settings);
}

void wearNow(const TestWindow& app, const Wearable& item)
{
    app.services().profiles.wear(app.services().profiles.current().id, item);
}

/// Starts a snake that heads right, seven steps from an apple and twelve from a crash into the edge.
void startTowardsApple(const TestWindow& app)
{
    const snake::Level level{
        .size = {16, 9}, .delay = 200, .food = {{{11, 4}}}, .snakes = {{{{0, 4}, {1, 4}, {2, 4}, {3, 4}, {4, 4}}}}};
    app.play(snake::game().setupFor({level}, {SeatType{}}));
    app.ticks().proceed();
}

snake::HeadPose headPose(const TestWindow& app)
{
    app.presenter().scene().setPhase(1);
    return shownItems<snake::HeadItem>(app).front()->pose();
}

const pong::Court& courtOf(const TestWindow& app)
{
    return app.modelAs<pong::Model>().match().court();
}

/// Starts a match against the computer, in which the person's paddle moves only through playUntil().
void startPongMatch(const TestWindow& app)
{
    app.play(pong::game().setupFor({}, {SeatType{}, SeatType{BotLevel::Expert}}));
    app.ticks().proceed();
}

/// Ticks until `isDone`, with the person's paddle following the ball, or else fleeing it.
bool playUntil(const TestWindow& app, bool followsBall, const std::function<bool()>& isDone)
{
    app.ticks().setControls([&app, followsBall](int seat) {
        const int y = courtOf(app).ball().y;
        const int farSide = y < pong::courtHeight / 2 ? pong::courtHeight : 0;
        return static_cast<Input>(pong::stridesTowards(courtOf(app), seat, followsBall ? y : farSide));
    });
    for (int tick = 0; tick < 20'000 && !isDone(); ++tick)
        app.tick(1);
    return isDone();
}

using Reactions = std::vector<std::pair<int, Expression>>;

std::shared_ptr<Reactions> watchReactions(const TestWindow& app)
{
    auto reactions = std::make_shared<Reactions>();
    QObject::connect(&app.presenter().scene(), &GameScene::reacted,
                     [reactions](int seat, Expression expression) { reactions->emplace_back(seat, expression); });
    return reactions;
}

} // namespace

class ArcadeLifeTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyAppearance({}); }

    void everyTreasureDiffersFromTheOthersOnASmallTile()
    {
        for (const ThemeId id : allThemes) {
            applyAppearance({.theme = id});
            QCOMPARE_GE(leastDifference(thumbnailsUpTo(SnakeSkin::Lightning, snake::SnakeFrontend())), 100);
            QCOMPARE_GE(leastDifference(thumbnailsUpTo(PaddleStyle::Rocket, pong::PongFrontend())), 100);
            QCOMPARE_GE(leastDifference(thumbnailsUpTo(BallTrail::Flames, pong::PongFrontend())), 100);
        }
        QVERIFY(!snake::SnakeFrontend().treasurePicture(PaddleStyle::Candy, Hue::Blue));
        QVERIFY(!pong::PongFrontend().treasurePicture(SnakeSkin::Dots, Hue::Blue));
    }

    void theCampaignPassesThroughFourLandscapesInOrder()
    {
        std::vector<snake::Landscape> passed;
        for (const snake::ShippedLevel& shipped : snake::shippedLevels()) {
            if (!shipped.isCampaign())
                QCOMPARE(snake::landscapeOf(shipped.id), snake::Landscape::Garden);
            else if (passed.empty() || passed.back() != snake::landscapeOf(shipped.id))
                passed.push_back(snake::landscapeOf(shipped.id));
        }
        QVERIFY(std::ranges::equal(passed, snake::allLandscapes));
    }

    void snakesAndWallsStandOutInEveryLandscape()
    {
        for (const ThemeId id : allThemes) {
            applyAppearance({.theme = id});
            for (const snake::Landscape landscape : snake::allLandscapes) {
                const Theme& colours = snake::themeOf(landscape);
                for (const QColor& ground : colours.grass) {
                    QCOMPARE_GE(contrastRatio(colours.wall.fill, ground), 3.0);
                    for (const Hue hue : allHues)
                        QCOMPARE_GE(
                            contrastRatio(snake::SnakeStyle{.hue = hue, .landscape = landscape}.colour(), ground), 3.0);
                }
            }
        }
    }

    void aStreakOfMealsEndsAfterALongWait()
    {
        snake::MealStreak streak;
        QCOMPARE(streak.eat(5, {10, 10}), 0);
        QCOMPARE(streak.eat(12, {10, 10}), 1);
        QCOMPARE(streak.eat(32, {10, 10}), 2);
        QCOMPARE(streak.eat(53, {10, 10}), 0);
    }

    void theSnakeOpensItsMouthSwallowsAndIsDazed()
    {
        const TestWindow app;
        startTowardsApple(app);
        const auto reactions = watchReactions(app);
        app.tick(2);
        QCOMPARE(headPose(app).mouth, 0.0);
        app.tick(4);
        QCOMPARE(headPose(app).mouth, 1.0);
        app.tick(1);
        QCOMPARE(headPose(app).mood, snake::Mood::Delighted);
        QCOMPARE(*reactions, (Reactions{{0, Expression::Delighted}}));

        const auto bulgeBehindHead = [&app] {
            return shownItems<snake::HeadItem>(app).front()->box().center().x() -
                   shownItems<snake::BulgeItem>(app).at(0)->boundingRect().center().x();
        };
        const qreal atFirst = bulgeBehindHead();
        app.tick(3);
        QCOMPARE_GT(bulgeBehindHead(), atFirst);

        app.tick(5);
        QVERIFY(app.model().isOver());
        QCOMPARE(headPose(app).mood, snake::Mood::Dazed);
        QCOMPARE(reactions->back(), std::pair(0, Expression::Dismayed));
        QTRY_COMPARE(headPose(app).gaze, 0.0);
        QTRY_VERIFY(shownItems<snake::BulgeItem>(app).empty() && looksRedrawn(app));
    }

    void theSnakeLooksAtTheFood()
    {
        const TestWindow app;
        app.play(snake::game().setupFor({{.size = {12, 9}, .food = {{{2, 8}}}, .snakes = {{{{1, 2}, {2, 2}}}}}},
                                        {SeatType{}}));
        QCOMPARE(headPose(app).angle, 0.0);
        QCOMPARE(headPose(app).gaze, 90.0);
    }

    void withReducedMotionTheSnakeKeepsOnlyItsExpressions()
    {
        const TestWindow app;
        dropMotion(app);
        startTowardsApple(app);
        app.tick(7);
        QCOMPARE(headPose(app).mood, snake::Mood::Delighted);
        app.tick(1);
        QVERIFY(shownItems<snake::BulgeItem>(app).empty());
        app.tick(5);
        QCOMPARE(headPose(app), (snake::HeadPose{.mood = snake::Mood::Dazed}));
    }

    void twoSnakesInOneSkinStillDifferByMoreThanColour()
    {
        const auto pieceOf = [](int seat, bool sharesSkin) {
            const snake::SnakeStyle look{
                .seat = seat, .hue = Hue::Blue, .skin = SnakeSkin::Stars, .sharesSkin = sharesSkin};
            return thumbnailOf([&look](QPainter& painter, const QRectF& rect) {
                snake::paintPiece(painter, rect, {.look = look, .isOdd = true});
            });
        };
        QCOMPARE(pieceOf(0, false), pieceOf(1, false));
        QCOMPARE_GE(leastDifference({pieceOf(0, true), pieceOf(1, true), pieceOf(2, true), pieceOf(3, true)}), 100);
    }

    void whatIsWornShowsInTheGameAndLeavesItsRecordAlone_data()
    {
        QTest::addColumn<bool>("isSnake");
        QTest::newRow("skin") << true;
        QTest::newRow("paddle") << false;
    }

    void whatIsWornShowsInTheGameAndLeavesItsRecordAlone()
    {
        QFETCH(const bool, isSnake);
        const TestWindow app;
        const Setup setup = isSnake ? snake::game().classic() : pong::game().classic();
        app.play(setup);
        const QImage plain = boardPicture(app);
        wearNow(app, isSnake ? Wearable(SnakeSkin::Stars) : PaddleStyle::Candy);
        app.play(setup);
        QCOMPARE_GE(differenceBetween(plain, boardPicture(app)), 100);
        QVERIFY(app.model().setup() == setup);
    }

    void theTrailIsThatOfWhoeverHitLast()
    {
        const TestWindow app;
        wearNow(app, BallTrail::Hearts);
        startPongMatch(app);
        const auto style = [&app] { return shownItems<pong::TrailItem>(app).front()->look().style; };
        QCOMPARE(style(), BallTrail::Plain);
        QVERIFY(playUntil(app, true, [&app] { return courtOf(app).rally() == 1; }));
        QCOMPARE(style(), BallTrail::Hearts);
        app.presenter().scene().redraw();
        QCOMPARE(style(), BallTrail::Hearts);
        QVERIFY(playUntil(app, true, [&app] { return courtOf(app).rally() == 2; }));
        QCOMPARE(style(), app.presenter().scene().outfitOf(pong::rightSeat).trail);
    }

    void aRallyBuildsUntilAGoalBursts()
    {
        const TestWindow app;
        startPongMatch(app);
        const pong::BallItem& ball = *shownItems<pong::BallItem>(app).front();
        QVERIFY(playUntil(app, true, [&app] { return courtOf(app).rally() == 3; }));
        const qreal firstGlow = ball.glow();
        QVERIFY(playUntil(app, true, [&app] { return courtOf(app).rally() == 6; }));
        QCOMPARE_GT(ball.glow(), firstGlow);
        QCOMPARE(std::ranges::count(shownItems<pong::NumberItem>(app), 6, &pong::NumberItem::number), 1);

        const auto reactions = watchReactions(app);
        QVERIFY(playUntil(app, false, [&app] { return app.model().scores()[pong::rightSeat] == 1; }));
        QCOMPARE(*reactions,
                 (Reactions{{pong::leftSeat, Expression::Dismayed}, {pong::rightSeat, Expression::Delighted}}));
        QCOMPARE(ball.glow(), 0.0);
        QCOMPARE(std::ssize(shownItems<pong::NumberItem>(app)), 2);
        QVERIFY(!shownItems<pong::SplashItem>(app).empty());

        QTRY_VERIFY(shownItems<pong::SplashItem>(app).empty());
        app.presenter().scene().setPhase(1);
        QVERIFY(looksRedrawn(app));
    }

    void aBonusShowsOnItsOwnersCardUntilItEnds()
    {
        const TestWindow app;
        dropMotion(app);
        app.play(pong::game().setupFor({.bonuses = true}, {SeatType{}, SeatType{}}));
        app.ticks().proceed();
        const auto secondsLeft = [&app] { return app.presenter().status().seats.front().secondsLeft; };
        QVERIFY(playUntil(app, true, [&] { return !secondsLeft().empty(); }));
        QCOMPARE(secondsLeft(), std::vector{10});
        QVERIFY(app.presenter().status().news.startsWith("Renard"));
        app.presenter().scene().setPhase(1);
        QVERIFY(looksRedrawn(app));
        QVERIFY(playUntil(app, true, [&] { return secondsLeft().empty() || secondsLeft().front() < 10; }));
    }

    void withReducedMotionAReturnMovesNothing()
    {
        const TestWindow app;
        dropMotion(app);
        startPongMatch(app);
        QVERIFY(playUntil(app, true, [&app] { return courtOf(app).rally() == 3; }));
        app.presenter().scene().setPhase(1);
        QVERIFY(looksRedrawn(app));
    }
};

RECRE_TEST(ArcadeLifeTest)
#include "ArcadeLifeTest.moc"
