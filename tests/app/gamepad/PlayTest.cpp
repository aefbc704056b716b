#include "core/games/pong/Model.h"
#include "core/games/quiz/Model.h"
#include "core/games/snake/Model.h"
#include "core/games/taquin/Model.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualPad.h"

#include <QFile>

#include <deque>
#include <sys/stat.h>

using namespace recre;
using namespace recre::test;
using enum Direction;
using State = TickDriver::State;

namespace {

/// What a seat's card shows to play with.
QString deviceOf(const TestWindow& app, int seat)
{
    return app.find<QWidget>(QString("seat%1").arg(seat + 1)).findChild<QWidget*>("keycaps")->accessibleName();
}

Direction headingOf(const TestWindow& app, int seat)
{
    return app.modelAs<snake::Model>().world().snakes()[seat].heading;
}

int paddleOf(const TestWindow& app)
{
    return app.modelAs<pong::Model>().match().court().paddle(pong::leftSeat).middle;
}

void playCell(const TestWindow& app, const VirtualPad& pad, Cell cell)
{
    for (int steps = 0; steps < app.grid().size().area() && app.grid().cursor() != cell; ++steps) {
        const Cell way = cell - app.grid().cursor();
        pad.press(way.x > 0 ? Right : way.x < 0 ? Left : way.y > 0 ? Down : Up);
    }
    pad.press(buttonA);
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void aPadWinsEachPuzzle_data()
    {
        QTest::addColumn<Setup>("setup");
        QTest::newRow("proximity") << variantOf("proximity", {}, "{'size': [4, 4]}");
        QTest::newRow("memory") << variantOf("memory", {}, "{'size': [3, 2]}");
        QTest::newRow("morpion, handed round") << variantOf("morpion", "person person");
        QTest::newRow("four in a row") << variantOf("morpion", "person person",
                                                    "{'size': [5, 4], 'line': 4, 'gravity': true}");
    }

    void aPadWinsEachPuzzle()
    {
        QFETCH(Setup, setup);
        const TestWindow app;
        const VirtualPad pad(app);
        app.play(setup);
        for (int moves = 0; moves < 40 && !app.model().isOver(); ++moves)
            playCell(app, pad, app.model().botMove(BotLevel::Expert).cell());
        QVERIFY(app.presenter().session().summary().has_value());
        QVERIFY(app.presenter().padOf(0) == Pad::One);
        pad.press(buttonStart);
        QVERIFY(app.model().isOver());
        QVERIFY(QTest::qWaitFor([&] {
            pad.press(buttonStart);
            return app.model().moveCount() == 0;
        }));
    }

    void aPadPlaysInTheSmallBoardThatItIsSentTo()
    {
        const TestWindow app;
        const VirtualPad pad(app);
        app.play(variantOf("morpion", "person person", "{'nested': true}"));
        // The first press takes a seat.
        pad.press(buttonA);
        const std::vector<Move> moves{Move(Cell{4, 3}), Move(Cell{5, 2}), Move(Cell{8, 8})};
        for (const Move move : moves)
            playCell(app, pad, move.cell());
        QVERIFY(app.model().record().moves == moves);
    }

    void aPadSlidesTheTilesIntoOrder()
    {
        const TestWindow app;
        const VirtualPad pad(app);
        app.play(variantOf("taquin", {}, "{'size': [3, 2]}"));
        auto& model = app.modelAs<taquin::Model>();
        for (int moves = 0; moves < 40 && !model.isOver(); ++moves)
            pad.press(directionBetween(model.botMove(BotLevel::Expert).cell(), model.board().gap()).value());
        QVERIFY(app.shows("endPanel"));
    }

    void theFocusRingShowsAfterEachMove()
    {
        const TestWindow app;
        const VirtualPad pad(app);
        for (const Direction direction : {Right, Down, Left}) {
            pad.press(direction);
            QVERIFY(app.window().testAttribute(Qt::WA_KeyboardFocusChange));
        }
    }

    void aPadAnswersAQuizAndGoesOnFromItsCorrections()
    {
        const TestWindow app;
        const VirtualPad pad(app);
        app.play(variantOf("quiz"));
        const auto& model = app.modelAs<quiz::Model>();
        for (int turn = 0; turn < 30 && !model.isOver(); ++turn) {
            const quiz::Question& question = model.question();
            // The first answer is wrong.
            const Face& wanted =
                turn > 0 ? question.answer : question.choices[question.choices[0] == question.answer ? 1 : 0];
            const auto index = std::ranges::find(question.choices, wanted) - question.choices.begin();
            const auto place = [&] {
                const QString name = app.window().focusWidget()->accessibleName().section(' ', -1);
                return std::ranges::find(question.choices, name, quiz::shownText) - question.choices.begin();
            };
            for (int steps = 0; steps < 5 && place() != index; ++steps)
                pad.press(place() < index ? Right : Left);
            pad.press(buttonA);
            QCOMPARE(app.shows("Continuer"), turn == 0);
            if (turn == 0)
                pad.press(buttonA);
            QTRY_VERIFY(model.isOver() || !app.presenter().scene().awaitsAnyone());
        }
        QCOMPARE(model.scores().front(), 9);
    }

    void aPadWaitsForItsTurn()
    {
        const TestWindow app;
        const VirtualPad first(app);
        const VirtualPad second(app);
        app.play(variantOf("morpion", "person person"));
        playCell(app, second, {1, 1});
        second.press(buttonA);
        first.press(buttonA);
        QCOMPARE_EQ(app.presenter().padOf(0), Pad::Two);
        QCOMPARE_EQ(app.presenter().padOf(1), Pad::One);
        playCell(app, second, {0, 0});
        QCOMPARE(app.grid().cursor(), (Cell{1, 1}));
        playCell(app, first, {2, 2});
        QCOMPARE(app.model().cursor(), 2);

        first.press(SDL_CONTROLLER_BUTTON_X);
        QCOMPARE(app.model().cursor(), 1);
        first.press(SDL_CONTROLLER_BUTTON_Y);
        QTRY_VERIFY(app.presenter().texts().tip().text.contains("ligne"));
    }

    void fourPadsTakeFourSeatsAndAFifthIsLeftOut()
    {
        const TestWindow app;
        std::deque<VirtualPad> pads;
        for (int count = 0; count < 5; ++count)
            pads.emplace_back(app);
        app.play(variantOf("snake", "person person person person"));
        QVERIFY(app.text().contains("pour prendre une place"));
        for (const int index : {4, 2, 0, 3, 1})
            pads[index].press(buttonA);
        QCOMPARE(app.ticks().state(), State::Ready);
        for (int seat = 0; const char* name : {"Manette 3", "Manette 1", "Manette 4", "Manette 2"})
            QCOMPARE(deviceOf(app, seat++), name);
        QVERIFY(!app.text().contains("pour prendre une place"));
    }

    void aPadPlaysBesideTheKeyboardAndFollowsItsHolder()
    {
        const TestWindow app;
        const VirtualPad pad(app);
        app.play(variantOf("snake", "person person"));
        pad.press(buttonA);
        QVERIFY(app.heard().contains("Manette 1 : Renard."));
        QCOMPARE(deviceOf(app, 0), "Manette 1");
        QVERIFY(deviceOf(app, 1).contains("haut ↑"));
        pad.press(buttonStart);
        app.tick(1);
        pad.press(Down);
        app.press(Qt::Key_Up);
        app.tick(1);
        QCOMPARE(headingOf(app, 0), Down);
        QCOMPARE(headingOf(app, 1), Up);

        app.window().currentPage()->run(Command::SwapSeats);
        QCOMPARE(deviceOf(app, 1), "Manette 1");
        app.pickFrom("seat1", "Prendre : Manette 1");
        QCOMPARE(deviceOf(app, 0), "Manette 1");
        QVERIFY(deviceOf(app, 1).contains("haut ↑"));
        app.pickFrom("seat1", "Poser la manette");
        QVERIFY(deviceOf(app, 0).startsWith("haut"));
        QVERIFY(!deviceOf(app, 0).contains("↑"));
    }

    void aSparePadJoinsAMatchOnlyByAButtonAndPausesIt()
    {
        const TestWindow app;
        const VirtualPad pad(app);
        app.play(variantOf("pong", "person person"));
        app.press(Qt::Key_Space);
        app.tick(3);
        pad.press(Up);
        QVERIFY(!app.presenter().padOf(0));
        QCOMPARE_EQ(app.ticks().state(), State::Running);
        pad.press(buttonA);
        QVERIFY(app.presenter().padOf(0));
        QCOMPARE_EQ(app.ticks().state(), State::Paused);
    }

    void theSnakeTakesNoDiagonalTurn()
    {
        const TestWindow app;
        const VirtualPad pad(app);
        app.play(variantOf("snake"));
        pad.tilt({0.2, -0.9});
        app.tick(1);
        QCOMPARE(headingOf(app, 0), Up);
        pad.tilt({0.75, -0.65});
        app.tick(1);
        QCOMPARE(headingOf(app, 0), Up);
        pad.tilt({0.9, -0.2});
        // The turn comes once the thumb has settled.
        QTest::qWait(50);
        pad.tilt({0.9, -0.2});
        app.tick(1);
        QCOMPARE(headingOf(app, 0), Right);
    }

    void thePaddleFollowsTheTilt()
    {
        const TestWindow app;
        const VirtualPad pad(app);
        app.play(variantOf("pong", "person easy"));
        pad.press(buttonA);
        app.tick(1);
        const auto travel = [&](qreal push) {
            const int before = paddleOf(app);
            pad.tilt({0, push});
            app.tick(5);
            return paddleOf(app) - before;
        };
        const int full = travel(1);
        QVERIFY(full > 0);
        QCOMPARE(travel(-0.43), -full / 3);
        QCOMPARE(travel(0.67), full * 2 / 3);
        QCOMPARE(travel(0.1), 0);
    }

    void theTopPaddleFollowsASidewaysTilt()
    {
        const TestWindow app;
        const VirtualPad pad(app);
        app.play(variantOf("pong", "easy easy person"));
        pad.press(buttonA);
        pad.tilt({0.67, 0});
        app.tick(5);
        QCOMPARE(app.modelAs<pong::Model>().match().court().paddle(pong::topSeat).middle,
                 pong::squareSide / 2 + 5 * 6 * pong::stride);
    }

    void unpluggingPausesAndPluggingBackResumes()
    {
        const TestWindow app;
        const VirtualPad first(app);
        VirtualPad second(app);
        app.play(variantOf("pong", "person person"));
        first.press(buttonA);
        second.press(buttonA);
        first.press(buttonStart);
        app.tick(3);
        first.tilt({0, -1});
        second.unplug();
        QCOMPARE(app.ticks().state(), State::Paused);
        // Long enough for the held stick to repeat.
        QTest::qWait(500);
        QVERIFY(app.view().hasFocus());
        first.tilt({});
        first.press(Up);
        QVERIFY(app.text().contains("Invité, votre manette est débranchée."));
        QVERIFY(app.heard().contains("Invité, votre manette est débranchée."));
        QVERIFY(deviceOf(app, 1).contains("haut ↑"));

        second.plug();
        QCOMPARE(app.ticks().state(), State::Countdown);
        QCOMPARE(deviceOf(app, 1), "Manette 2");
        QVERIFY(!app.text().contains("débranchée"));

        // A pause that a player asked for is theirs to end.
        first.press(buttonB);
        second.unplug();
        second.plug();
        QCOMPARE(app.ticks().state(), State::Paused);
    }

#ifdef Q_OS_LINUX
    void thePadsSleepUntilOneIsTouched()
    {
        const TestWindow app;
        Gamepads& gamepads = app.window().gamepads();
        const QString folder = app.pathOf("input");
        QVERIFY(QDir().mkpath(folder));
        gamepads.listen(folder);
        TestWindow::settle();
        QVERIFY(!gamepads.isAwake());
        QCOMPARE(SDL_WasInit(SDL_INIT_GAMECONTROLLER), 0);

        // A pipe stands for the system's file, which a virtual joystick does not have.
        QCOMPARE(mkfifo(qPrintable(folder + "/js0"), S_IRWXU), 0);
        QFile device(folder + "/js0");
        QVERIFY(device.open(QFile::ReadWrite | QFile::Unbuffered));
        QTRY_VERIFY(gamepads.isAwake());
        const VirtualPad pad(app);
        QTRY_VERIFY(!gamepads.isAwake());
        device.write("a button");
        QTRY_VERIFY(gamepads.isAwake());
    }
#endif
};

RECRE_TEST(PlayTest)
#include "PlayTest.moc"
