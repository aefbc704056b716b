#include "core/games/Catalogue.h"
#include "core/games/memory/Memory.h"
#include "core/games/memory/Model.h"
#include "core/games/morpion/Morpion.h"
#include "core/games/proximity/Campaign.h"
#include "core/games/proximity/Model.h"
#include "core/games/proximity/Proximity.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QLabel>

using namespace recre;
using namespace recre::test;

namespace {

/// Longer than the computer waits before it answers.
constexpr int answerMs = 650;

/// The cell that a hint or the lesson rings.
Cell pointedCell(const TestWindow& app)
{
    const auto place = QRegularExpression(R"(ligne.(\d+), colonne.(\d+))").match(app.find<QLabel>("tipText").text());
    return {place.captured(2).toInt() - 1, place.captured(1).toInt() - 1};
}

/// Another card of the table, which goes with that one or not.
Cell otherCard(const memory::Table& table, Cell card, bool matching)
{
    for (const Cell cell : table.size().cells()) {
        if (cell != card && (table.at(cell).pair == table.at(card).pair) == matching)
            return cell;
    }
    throw std::runtime_error("no such card");
}

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void isPlayedToItsEndWithTheMouse_data()
    {
        QTest::addColumn<QString>("game");
        QTest::newRow("proximity") << "proximity";
        QTest::newRow("memory") << "memory";
    }

    void isPlayedToItsEndWithTheMouse()
    {
        QFETCH(QString, game);
        const TestWindow app;
        app.click(game);
        app.solve();
        QVERIFY(app.text().contains("Gagné !"));

        app.press(Qt::Key_Return);
        QCOMPARE(app.model().moveCount(), 0);
        QVERIFY(!app.shows("endPanel"));
    }

    void morpionIsPlayedToItsEndAgainstTheComputer()
    {
        const TestWindow app;
        app.click("morpion");
        while (!app.model().isOver()) {
            app.clickCell(app.model().botMove(BotLevel::Expert).cell());
            QTRY_VERIFY(app.model().isOver() || app.grid().driver()->awaitsPerson());
        }
        QVERIFY(app.model().winner() != 1);
        QVERIFY(app.shows("endPanel"));
    }

    void isPlayedWithTheKeyboard()
    {
        const TestWindow app;
        app.play(proximity::game().setupFor(proximity::campaign().front().options));
        const Cell target = app.model().botMove(BotLevel::Expert).cell();
        for (int x = 0; x < target.x; ++x)
            app.press(Qt::Key_Right);
        for (int y = 0; y < target.y; ++y)
            app.press(Qt::Key_S);
        app.press(Qt::Key_Return);
        QVERIFY(app.model().isOver());

        app.sendKey({.key = Qt::Key_Return, .isRepeat = true});
        QVERIFY(app.shows("endPanel"));
    }

    void aDoubleClickIsTwoMoves()
    {
        const TestWindow app;
        app.click("proximity");
        const QStringList deal = app.model().rows();
        app.doubleClick(*app.view().viewport());
        QCOMPARE(app.model().moveCount(), 2);
        QCOMPARE(app.model().rows(), deal);
    }

    void inMemoryADoubleClickIsOneClick()
    {
        const TestWindow app;
        app.play(variantOf("memory", {}, "{'size': [3, 3]}"));
        const QPoint card = app.view().mapFromScene(app.grid().cellRect({0, 0}).center());
        QTest::mouseDClick(app.window().windowHandle(), Qt::LeftButton, {},
                           app.view().viewport()->mapTo(&app.window(), card));
        QCOMPARE(app.model().cursor(), 1);
    }

    void enterPressesTheHighlightedButton()
    {
        const TestWindow app;
        app.click("proximity");
        app.click("Première énigme");
        app.solve();
        app.press(Qt::Key_Return);
        QCOMPARE(app.presenter().session().variant().key, "puzzle/2");
    }

    void aDoubleClickOnAHomeCardOnlyOpensIt()
    {
        const TestWindow app;
        app.doubleClick(app.find<QWidget>("memory"));
        QCOMPARE(app.model().moveCount(), 0);
        app.clickCell({0, 0});
        QCOMPARE(app.model().moveCount(), 1);
    }

    void aClickInAGapGoesToTheNearerCell()
    {
        const TestWindow app;
        app.click("proximity");
        const QPoint corner = app.view().mapFromScene(app.grid().cellRect({4, 4}).topLeft());
        QTest::mouseClick(app.view().viewport(), Qt::LeftButton, {}, corner + QPoint(1, 1));
        QTest::mouseClick(app.view().viewport(), Qt::LeftButton, {}, corner - QPoint(1, 1));
        QTest::mouseClick(app.view().viewport(), Qt::RightButton, {}, corner);
        QTest::mouseClick(app.view().viewport(), Qt::LeftButton, {}, {1, 1});
        QVERIFY(app.model().record().moves == (std::vector{Move({4, 4}), Move({3, 3})}));
    }

    void clicksInMidFlipFollowTheRules()
    {
        const TestWindow app;
        app.click("memory");
        const memory::Table& table = app.modelAs<memory::Model>().table();
        const auto isHidden = [&app](Cell cell) { return app.grid().cellName(cell).contains("cachée"); };
        const Cell first{0, 0};
        const Cell wrong = otherCard(table, first, false);

        app.clickCell(first);
        app.clickCell(first);
        QVERIFY(isHidden(first));
        app.clickCell(first);
        app.clickCell(wrong);
        QVERIFY(!isHidden(first));
        QVERIFY(!isHidden(wrong));
        app.clickCell(first);
        QVERIFY(!isHidden(first));
        QVERIFY(isHidden(wrong));
        app.clickCell(otherCard(table, first, true));
        app.clickCell(first);
        QCOMPARE(table.pairsLeft(), 17);
        QCOMPARE(table.turns(), 3);
    }

    void theComputersTurnForbidsClicks()
    {
        const TestWindow app;
        app.click("morpion");
        app.clickCell({1, 1});
        QCOMPARE(app.view().viewport()->cursor().shape(), Qt::ForbiddenCursor);
        app.clickCell({0, 0});
        QCOMPARE(app.model().moveCount(), 1);

        QTRY_COMPARE(app.model().moveCount(), 2);
        QVERIFY(app.view().viewport()->cursor().shape() != Qt::ForbiddenCursor);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.model().cursor(), 0);
    }

    void theComputerDoesNotPlayIntoARestartedGame()
    {
        const TestWindow app;
        app.click("morpion");
        app.clickCell({1, 1});
        app.press(Qt::Key_R, Qt::ControlModifier);
        app.clickCell({0, 0});
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QTest::qWait(answerMs);
        QCOMPARE(app.model().cursor(), 0);
    }

    void undoAndRedoMakeAGameAssistedUntilItIsRestarted()
    {
        const TestWindow app;
        app.click("proximity");
        const QStringList deal = app.model().rows();
        QVERIFY(!app.canTrigger("Annuler"));
        app.clickCell({2, 2});
        const QStringList played = app.model().rows();
        app.click("Annuler");
        QCOMPARE(app.model().rows(), deal);
        app.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(app.model().rows(), played);
        QVERIFY(app.model().record().assisted);

        app.triggerMenu("Recommencer");
        QCOMPARE(app.model().rows(), deal);
        QVERIFY(!app.model().record().assisted);
    }

    void aDealThatWasShownStaysAssistedWhenRestarted()
    {
        const TestWindow app;
        for (const QString game : {"proximity", "memory"}) {
            app.click(game);
            app.clickCell({2, 2});
            if (game == "proximity")
                app.click("Indice");
            app.triggerMenu("Recommencer");
            QVERIFY(app.model().record().assisted);
            app.triggerMenu("Nouvelle partie");
            QVERIFY(!app.model().record().assisted);
            app.press(Qt::Key_Escape);
        }
    }

    void hintsComeInSteps()
    {
        const TestWindow app;
        app.click("proximity");
        const auto& model = app.modelAs<proximity::Model>();
        app.click("Indice");
        QVERIFY(app.find<QLabel>("tipText").text().contains(QString::number(model.minimum())));
        app.click("Indice");
        const Cell region = pointedCell(app);
        app.click("Indice");
        const Cell tile = pointedCell(app);
        QVERIFY((GridSize{3, 3}.contains(tile - region)));

        app.clickCell(tile);
        QCOMPARE(std::ssize(model.solution()), model.minimum() - 1);
        QVERIFY(!app.shows("tip"));
    }

    void theSolutionPlaysItselfAndItsTipGoesWhenItStops()
    {
        const TestWindow app;
        app.click("proximity");
        app.triggerMenu("Montrer la solution");
        QVERIFY(app.shows("Arrêter"));
        QTRY_VERIFY(app.model().cursor() > 0);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.grid().driver()->awaitsPerson());
        QVERIFY(!app.shows("tip"));

        app.triggerMenu("Montrer la solution");
        app.click("Arrêter");
        QVERIFY(app.grid().driver()->awaitsPerson());
        QVERIFY(!app.shows("tip"));
    }

    void morpionsHintGivesItsReason()
    {
        const TestWindow app;
        app.play(morpion::game().setupFor({}, {SeatType{}, SeatType{}}));
        for (const Cell cell : {Cell{0, 0}, Cell{1, 1}, Cell{1, 0}})
            app.clickCell(cell);
        app.click("Indice");
        QTRY_VERIFY(app.text().contains("Bloquez"));
        QCOMPARE(pointedCell(app), (Cell{2, 0}));
    }

    void theLessonIsFollowedToItsEnd()
    {
        const TestWindow app;
        app.click("proximity");
        app.press(Qt::Key_L, Qt::ControlModifier);
        app.click("La méthode");
        app.click("Jouer");
        for (const proximity::Part part : proximity::partsInOrder) {
            const auto& model = app.modelAs<proximity::Model>();
            QCOMPARE(model.options().part(), part);
            while (!model.isOver() && model.cursor() < 200) {
                QVERIFY(app.shows("tipText"));
                app.clickCell(model.chaseStep().click);
            }
            app.click("next");
        }
        QCOMPARE(app.model().setup().options, proximity::game().classic().options);
    }

    void theFirstVisitLeadsIntoTheCampaign()
    {
        const TestWindow app;
        app.click("proximity");
        app.click("Première énigme");
        app.solve();
        QCOMPARE(app.model().moveCount(), 1);
        app.click("next");
        QCOMPARE(app.modelAs<proximity::Model>().options().puzzle, 2);

        app.press(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(app.text().contains("3\u00A0étoiles sur 120"));
        app.press(Qt::Key_Return);
        QCOMPARE(app.modelAs<proximity::Model>().options().puzzle, 2);
    }

    void theHomeCardGoesOnToTheNextUnsolvedPuzzle()
    {
        const TestWindow app;
        app.click("proximity");
        app.click("Première énigme");
        app.solve();
        app.press(Qt::Key_Escape);
        app.click("proximity");
        QCOMPARE(app.modelAs<proximity::Model>().options().puzzle, 2);
    }

    void severalSeatsTakeTurnsAtMemory()
    {
        const TestWindow app;
        app.play(memory::game().setupFor({.size = {4, 3}}, {SeatType{}, SeatType{}, SeatType{BotLevel::Expert}}));
        const memory::Table& table = app.modelAs<memory::Model>().table();
        app.clickCell({0, 0});
        app.clickCell(otherCard(table, {0, 0}, false));
        QVERIFY(app.heard().contains("Invité, à vous"));
        app.clickCell({0, 0});
        app.clickCell(otherCard(table, {0, 0}, true));
        QCOMPARE(app.find<QWidget>("Invité").accessibleDescription(), "1 paire");

        const Cell card = app.model().botMove(BotLevel::Expert).cell();
        app.clickCell(card);
        app.clickCell(card);
        QVERIFY(!app.grid().driver()->awaitsPerson());
        QTRY_VERIFY(app.model().moveCount() > 6);
    }
};

RECRE_TEST(PuzzlesTest)
#include "PuzzlesTest.moc"
