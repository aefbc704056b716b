#include "app/games/snake/SnakeSprite.h"
#include "app/kit/input/Keycaps.h"
#include "core/games/memory/Model.h"
#include "core/games/proximity/Model.h"
#include "core/games/snake/Model.h"
#include "core/games/snake/SnakeGame.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QLabel>
#include <QSignalSpy>

#include <set>

using namespace recre;
using namespace recre::test;

namespace {

QRect placeOf(const TestWindow& app, const QWidget& widget)
{
    return {widget.mapTo(&app.window(), QPoint()), widget.size()};
}

std::map<QString, Hue> colours(const TestWindow& app)
{
    std::map<QString, Hue> byName;
    for (int seat = 0; const ParticipantLabel& participant : app.presenter().labels())
        byName[participant.name] = app.presenter().scene().hueOf(seat++);
    return byName;
}

} // namespace

class GameAreaTest : public QObject {
    Q_OBJECT

private slots:
    void aPersonKeepsTheirColourFromGameToGameAndSeatToSeat()
    {
        const TestWindow app;
        const Hue own = ParticipantLabel::of(app.services().profiles.current()).face.hue;
        for (const char* game : {"morpion", "pong", "memory", "snake"}) {
            app.play(variantOf(game, "normal person"));
            QCOMPARE(colours(app).at("Renard"), own);
        }
        app.play(variantOf("snake", "person hard person hard"));
        const auto before = colours(app);
        const auto hues = before | std::views::values;
        QCOMPARE(std::set(hues.begin(), hues.end()).size(), 4U);
        app.triggerMenu("Échanger les places");
        QVERIFY(colours(app) == before);
    }

    void theCardSaysWhichStarsAreWithinReachAndTheEndWhatTheNextNeeds()
    {
        const TestWindow app;
        app.play(variantOf("proximity", {}, "{'size': [5, 5]}"));
        const int minimum = app.modelAs<proximity::Model>().minimum();
        const QString limit = app.model().game().scoreText(app.model().setup(), minimum);
        QVERIFY(app.find<QWidget>("seat1").accessibleDescription().contains("en " + limit));
        app.clickCell({0, 0});
        app.clickCell({0, 0});
        app.solve();
        QVERIFY(app.text().contains("Pour 3\u00A0étoiles\u00A0: " + limit));
    }

    void aPairFliesToWhoTookIt()
    {
        const TestWindow app;
        app.play(variantOf("memory", "person person"));
        const memory::Table& table = app.modelAs<memory::Model>().table();
        app.clickCell({0, 0});
        app.clickCell({0, 0});
        for (const Cell cell : table.size().cells()) {
            if (table.at(cell).pair == 0)
                app.clickCell(cell);
        }
        QSignalSpy prizes(&app.presenter().scene(), &GameScene::prizeWon);
        QVERIFY(prizes.wait());
        QCOMPARE(prizes.front().front().toInt(), 1);
        QCOMPARE(app.presenter().status().seats[1].winnings.value().size(), 1U);
        QVERIFY(app.presenter().status().seats[0].winnings.value().empty());
    }

    void aHintLeavesTheBoardWhereItIs()
    {
        for (const QSize size : {QSize(800, 560), QSize(600, 1024), QSize(1920, 1080)}) {
            const TestWindow app(size);
            for (const Setup& setup : {variantOf("proximity"), variantOf("memory", "person person")}) {
                app.play(setup);
                const QRect board = placeOf(app, app.view());
                app.click("Indice");
                QVERIFY(app.shows("tip"));
                QCOMPARE(placeOf(app, app.view()), board);
            }
        }
    }

    void theWinnerTakesHalfTheWindowBesideTheWholeBoard()
    {
        const TestWindow app({1920, 1080});
        app.play(variantOf("morpion", "person person"));
        const QSize board = app.view().size();
        for (const Cell cell : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{2, 0}})
            app.clickCell(cell);
        const auto& result = app.find<QWidget>("endPanel");
        const auto& next = app.find<QWidget>("next");
        const auto takesClicks = [&] { return app.window().childAt(placeOf(app, next).center()) == &next; };
        QTRY_VERIFY(takesClicks());
        QVERIFY(result.width() > app.window().width() * 0.45);
        QCOMPARE(app.view().size(), board);
        QVERIFY(placeOf(app, app.view()).right() < placeOf(app, result).left());
    }

    void aDoubleClickOnTheLastCellPressesNoButton()
    {
        const TestWindow app;
        app.play(variantOf("proximity", {}, "{'size': [3, 3]}"));
        app.solve();
        auto& next = app.find<QWidget>("next");
        const QPoint middle = next.rect().center();
        QMouseEvent secondHalf(QEvent::MouseButtonDblClick, middle, next.mapToGlobal(middle), Qt::LeftButton,
                               Qt::LeftButton, {});
        QCoreApplication::sendEvent(&next, &secondHalf);
        QTest::mouseRelease(&next, Qt::LeftButton);
        QVERIFY(app.model().isOver());
    }

    void aRealTimeGameSaysWhatToPressOffTheBoard()
    {
        const TestWindow app({800, 560});
        app.play(variantOf("snake", "person person person person"));
        const auto& prompt = app.find<QLabel>("prompt");
        QVERIFY(prompt.text().contains("Espace"));
        QVERIFY(app.shows("goal"));
        QCOMPARE(app.all<Keycaps>().size(), 4);
        app.press(Qt::Key_Space);
        QCOMPARE(prompt.text(), "3");
        QVERIFY(!placeOf(app, prompt).intersects(placeOf(app, app.view())));
    }

    void aSnakeGlidesIntoTheMiddleOfAPortalAndOutOfTheOther()
    {
        const snake::Level level{
            .size = {12, 5}, .snakes = {{.body = {{1, 2}, {2, 2}}}}, .portals = {{{3, 2}, {8, 2}}}};
        snake::Model model(snake::game(), snake::game().setupFor({level}, {SeatType{}}));
        QGraphicsScene scene;
        snake::SnakeSprite sprite(scene, 0);
        sprite.rebuild(model.world(), 1, {}, {});
        connect(&model, &snake::Model::stepped, this,
                [&](const snake::StepReport& report) { sprite.follow(model.world(), report.seats[0], {}); });
        model.play({});
        for (const auto& [phase, x] :
             {std::pair{0.0, 2.5}, {0.25, 3.0}, {0.499, 3.5}, {0.501, 8.5}, {0.75, 9.0}, {1.0, 9.5}}) {
            sprite.setPhase(phase);
            QVERIFY2(std::abs(sprite.headPosition().x() - x) < 0.01, qPrintable(QString::number(phase)));
        }
    }
};

RECRE_TEST(GameAreaTest)
#include "GameAreaTest.moc"
