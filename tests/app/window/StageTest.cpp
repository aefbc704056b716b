#include "app/games/snake/painting/SnakePainter.h"
#include "core/games/memory/Model.h"
#include "core/games/proximity/Model.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestWindow.h"

#include <QLabel>
#include <QSignalSpy>
#include <QTest>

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
    for (int seat = 0; const SitterLabel& sitter : app.session().sitters())
        byName[sitter.name] = app.session().scene().hueOf(seat++);
    return byName;
}

} // namespace

class StageTest : public QObject {
    Q_OBJECT

private slots:
    void aPersonKeepsTheirColourFromGameToGameAndSeatToSeat()
    {
        const TestWindow app;
        const Hue own = SitterLabel::of(app.services().profiles.current()).face.hue;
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
        QSignalSpy prizes(&app.session().scene(), &GameScene::prizeWon);
        QVERIFY(prizes.wait());
        QCOMPARE(prizes.front().front().toInt(), 1);
        QCOMPARE(app.session().status().seats[1].winnings.value().size(), 1U);
        QVERIFY(app.session().status().seats[0].winnings.value().empty());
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
        const QWidget& result = app.find<QWidget>("endPanel");
        // A late half of a double click finds no button under it.
        QVERIFY(result.testAttribute(Qt::WA_TransparentForMouseEvents));
        QTRY_VERIFY(!result.testAttribute(Qt::WA_TransparentForMouseEvents));
        QVERIFY(result.width() > app.window().width() * 0.45);
        QCOMPARE(app.view().size(), board);
        QVERIFY(placeOf(app, app.view()).right() < placeOf(app, result).left());
    }

    void aRealTimeGameSaysWhatToPressOffTheBoard()
    {
        const TestWindow app({800, 560});
        app.play(variantOf("snake", "person person person person"));
        const auto& prompt = app.find<QLabel>("prompt");
        QVERIFY(prompt.text().contains("Espace") && app.shows("goal"));
        QCOMPARE(app.all<Keycaps>().size(), 4);
        app.press(Qt::Key_Space);
        QCOMPARE(prompt.text(), "3");
        QVERIFY(!placeOf(app, prompt).intersects(placeOf(app, app.view())));
    }

    void aSnakeNarrowsIntoTheMiddleOfAPortalAndOutOfTheOther()
    {
        const snake::Piece entering{.entersPortal = true};
        const snake::Piece leaving{.leavesPortal = true};
        QCOMPARE(entering.pointAt(0.5), QPointF(1, 0));
        QCOMPARE(leaving.pointAt(-0.5), QPointF(-1, 0));
        QCOMPARE(entering.scaleAt(0), 1);
        QVERIFY(entering.scaleAt(0.5) < 0.2 && entering.scaleAt(0.5) == leaving.scaleAt(-0.5));
    }
};

QTEST_MAIN(StageTest)
#include "StageTest.moc"
