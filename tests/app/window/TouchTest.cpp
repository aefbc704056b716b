#include "app/games/pong/Scene.h"
#include "app/games/snake/Scene.h"
#include "app/kit/widgets/TileGrid.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QScrollBar>
#include <QScroller>

using namespace recre;
using namespace recre::test;

namespace {

/// Touches the window as a screen does, so that Qt makes a mouse of a finger that nobody takes.
QTest::QTouchEventSequence fingers(const TestWindow& app)
{
    static QPointingDevice* const screen = QTest::createTouchDevice();
    return QTest::touchEvent(app.window().windowHandle(), screen);
}

QPoint onBoard(const TestWindow& app, QPointF scenePlace)
{
    return app.view().viewport()->mapTo(&app.window(), app.view().mapFromScene(scenePlace));
}

void tap(const TestWindow& app, QPoint place)
{
    fingers(app).press(0, place);
    fingers(app).release(0, place);
    TestWindow::settle();
}

void tap(const TestWindow& app, const QString& button)
{
    const auto& widget = app.find<QWidget>(button);
    tap(app, widget.mapTo(&app.window(), widget.rect().center()));
}

void swipe(const TestWindow& app, QPoint from, QPoint way)
{
    fingers(app).press(0, from);
    for (int step = 1; step <= 8; ++step) {
        fingers(app).move(0, from + way * step / 8);
        QTest::qWait(5);
    }
    fingers(app).release(0, from + way);
}

const snake::Snake& snakeAt(const TestWindow& app, int seat = 0)
{
    return app.modelAs<snake::Model>().world().snakes()[seat];
}

/// The place in the window that is `cells` away from a snake's head.
QPoint nearHead(const TestWindow& app, Cell cells, int seat = 0)
{
    const Cell cell = snakeAt(app, seat).head() + cells;
    return onBoard(app, QPointF(cell.x + 0.5, cell.y + 0.5) *
                            dynamic_cast<snake::Scene&>(app.presenter().scene()).cellSide());
}

} // namespace

class TouchTest : public QObject {
    Q_OBJECT

private slots:
    void snakeTurnsToTheSideThatIsTapped()
    {
        const TestWindow app;
        app.play(variantOf("snake"));
        tap(app, nearHead(app, {3, 0}));
        app.tick(1);
        QCOMPARE(snakeAt(app).heading, Direction::Right);
        tap(app, nearHead(app, {5, -2}));
        app.tick(1);
        QCOMPARE(snakeAt(app).heading, Direction::Up);
        QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {}, nearHead(app, {-2, 3}));
        app.tick(1);
        QCOMPARE(snakeAt(app).heading, Direction::Left);
        tap(app, nearHead(app, {4, 0}));
        app.tick(1);
        QCOMPARE(offset(snakeAt(app).heading).x, 0);
        QCOMPARE(app.ticks().state(), TickDriver::State::Running);
    }

    void snakeFollowsASwipeWhereverItIsMade()
    {
        const TestWindow app;
        app.play(variantOf("snake"));
        swipe(app, nearHead(app, {2, -5}), {10, 80});
        app.tick(1);
        QCOMPARE(snakeAt(app).heading, Direction::Down);
    }

    void eachSnakeStartsBesideItsCardAndTakesTheNearerFinger()
    {
        const TestWindow app;
        app.play(variantOf("snake", "person person"));
        const auto startsBesideItsCard = [&app] {
            return (snakeAt(app, 0).head().x < snakeAt(app, 1).head().x) ==
                   (app.find<QWidget>("seat1").x() < app.find<QWidget>("seat2").x());
        };
        QVERIFY(startsBesideItsCard());
        tap(app, nearHead(app, {0, 0}));
        const QPoint first = nearHead(app, {0, -2}, 0);
        const QPoint second = nearHead(app, {0, 2}, 1);
        fingers(app).press(0, first).press(1, second);
        fingers(app).release(0, first).release(1, second);
        app.tick(1);
        QCOMPARE(snakeAt(app, 0).heading, Direction::Up);
        QCOMPARE(snakeAt(app, 1).heading, Direction::Down);

        while (app.modelAs<snake::Model>().match().round() == 1)
            app.tick(1);
        QVERIFY(startsBesideItsCard());
    }

    void aFingerTakesThePaddleOfTheNearestPerson()
    {
        const TestWindow app;
        app.play(variantOf("pong", "person easy easy person"));
        fingers(app).press(0, onBoard(app, dynamic_cast<pong::Scene&>(app.presenter().scene()).toScene(8000, 9000)));
        app.tick(60);
        const pong::Court& court = app.modelAs<pong::Model>().match().court();
        QCOMPARE_LT(std::abs(court.paddle(pong::bottomSeat).middle - 8000), 200);
        QCOMPARE(court.paddle(pong::leftSeat).middle, pong::squareSide / 2);
    }

    void bothPaddlesFollowAFingerAtOnce()
    {
        const TestWindow app;
        app.play(variantOf("pong", "person person"));
        const auto at = [&app](qreal x, qreal y) {
            return onBoard(app, dynamic_cast<pong::Scene&>(app.presenter().scene())
                                    .toScene(x * pong::courtWidth, y * pong::courtHeight));
        };
        const auto offBy = [&app](int seat, qreal y) {
            return std::abs(app.modelAs<pong::Model>().match().court().paddle(seat).middle - y * pong::courtHeight) /
                   pong::courtHeight;
        };
        fingers(app).press(0, at(0.2, 0.3)).press(1, at(0.8, 0.7));
        app.tick(60);
        QCOMPARE_LT(offBy(0, 0.3), 0.02);
        QCOMPARE_LT(offBy(1, 0.7), 0.02);
        // A finger that strays over the net keeps its paddle.
        fingers(app).move(0, at(0.6, 0.6)).move(1, at(0.8, 0.4));
        app.tick(60);
        QCOMPARE_LT(offBy(0, 0.6), 0.02);
        QCOMPARE_LT(offBy(1, 0.4), 0.02);
        fingers(app).release(0, at(0.6, 0.6)).release(1, at(0.8, 0.4));

        tap(app, "Pause");
        QCOMPARE(app.ticks().state(), TickDriver::State::Paused);
        tap(app, "Reprendre");
        QCOMPARE(app.ticks().state(), TickDriver::State::Countdown);
    }

    void aPuzzleIsPlayedAndFullScreenIsLeftByFinger()
    {
        const TestWindow app;
        app.press(Qt::Key_F11);
        tap(app, "proximity");
        QTest::qWait(QApplication::doubleClickInterval());
        tap(app, onBoard(app, app.grid().cellRect({1, 1}).center()));
        QCOMPARE(app.model().moveCount(), 1);
        tap(app, "Quitter le plein écran");
        QVERIFY(!app.window().isFullScreen());
        QVERIFY(!app.shows("Quitter le plein écran"));
    }

    void aListScrollsUnderAFingerWithoutChoosing()
    {
        const TestWindow app({800, 560});
        for (int pupil = 1; pupil < 200; ++pupil)
            app.services().storage.profiles().add(QString("Élève %1").arg(pupil), "owl");
        app.window().router().askWhoPlays();
        TestWindow::settle();
        const auto& list = app.find<QScrollArea>();
        swipe(app, list.mapTo(&app.window(), list.rect().center() + QPoint(0, 100)), {0, -200});
        QTRY_VERIFY(list.verticalScrollBar()->value() > 100);
        QVERIFY(list.isVisible());
        QScroller::scroller(list.viewport())->stop();
        const QList<Tile*> faces = app.all<Tile>();
        const Tile* face = *std::ranges::find_if(
            faces, [](const Tile* tile) { return tile->visibleRegion() == QRegion(tile->rect()); });
        tap(app, face->accessibleName());
        QCOMPARE(app.services().profiles.current().name, face->accessibleName());
    }
};

RECRE_TEST(TouchTest)
#include "TouchTest.moc"
