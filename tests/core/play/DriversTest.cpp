#include "core/play/PlayClock.h"
#include "core/play/ReplayDriver.h"
#include "core/play/TickDriver.h"
#include "core/play/TurnDriver.h"
#include "tests/core/play/Toys.h"
#include "tests/support/TestMain.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThreadPool>

using namespace recre;
using namespace std::chrono_literals;
using toy::played;
using State = TickDriver::State;

namespace {

/// Lets every worker end, and delivers what it posted.
void settle()
{
    QThreadPool::globalInstance()->waitForDone();
    for (int i = 0; i < 3; ++i)
        QCoreApplication::processEvents();
}

/// A person against a computer that answers only once it is let go.
struct Duel {
    QSemaphore gate;
    std::atomic_bool wasCancelled = false;
    toy::Turns model{{SeatType{}, SeatType{BotLevel::Normal}}};
    std::optional<TurnDriver> driver;

    Duel()
    {
        model.pace = 0ms;
        model.botTask = [this](const Cancellation& cancellation) {
            gate.acquire();
            wasCancelled = cancellation.isRequested();
            return Move({9, 0});
        };
        driver.emplace(model).setActive(true);
    }

    ~Duel() { letGo(); }
    Q_DISABLE_COPY_MOVE(Duel)

    void letGo()
    {
        gate.release(toy::length);
        settle();
    }
};

} // namespace

class DriversTest : public QObject {
    Q_OBJECT

private slots:
    void clicksDoNothingDuringTheComputersTurn()
    {
        Duel duel;
        QVERIFY(!duel.driver->submit(Move({0, 1})));
        QVERIFY(duel.driver->submit(Move({1, 0})));
        QVERIFY(!duel.driver->awaitsPerson());
        QVERIFY(!duel.driver->submit(Move({2, 0})));
        duel.letGo();
        QTRY_COMPARE(played(duel.model), "19");
        QVERIFY(duel.driver->awaitsPerson());
    }

    void aStaleAnswerIsDropped_data()
    {
        QTest::addColumn<QString>("interruption");
        QTest::addColumn<bool>("isAlreadyPosted");
        for (const char* interruption : {"undo", "leaving", "destruction"}) {
            QTest::addRow("%s while thinking", interruption) << interruption << false;
            QTest::addRow("%s after thinking", interruption) << interruption << true;
        }
    }

    void aStaleAnswerIsDropped()
    {
        QFETCH(const QString, interruption);
        QFETCH(const bool, isAlreadyPosted);
        Duel duel;
        duel.driver->submit(Move({1, 0}));
        if (isAlreadyPosted) {
            duel.gate.release();
            QThreadPool::globalInstance()->waitForDone();
        }
        if (interruption == "undo")
            duel.model.undo();
        else if (interruption == "leaving")
            duel.driver->setActive(false);
        else
            duel.driver.reset();
        duel.letGo();
        QCOMPARE(played(duel.model), interruption == "undo" ? "" : "1");
        QCOMPARE(duel.wasCancelled.load(), !isAlreadyPosted);
    }

    void theComputerThinksAgainOnComingBack()
    {
        Duel duel;
        duel.driver->submit(Move({1, 0}));
        duel.driver->setActive(false);
        duel.driver->setActive(true);
        duel.letGo();
        QTRY_COMPARE(played(duel.model), "19");
    }

    void aQuickAnswerWaitsSoThatPeopleCanFollow()
    {
        Duel duel;
        duel.model.pace = 1h;
        duel.driver->submit(Move({1, 0}));
        duel.letGo();
        QCOMPARE(played(duel.model), "1");
    }

    void aDemonstrationPlaysToTheEndAsAHint()
    {
        Duel duel;
        duel.letGo();
        const QSignalSpy help(&duel.model, &GameModel::helpAsked);
        duel.driver->setDemonstrating(true);
        QVERIFY(!duel.driver->awaitsPerson());
        QCOMPARE_EQ(help.size(), 1);
        QTRY_COMPARE(played(duel.model), "999999");
        duel.model.undo();
        QVERIFY(!duel.driver->isDemonstrating());
        QVERIFY(duel.driver->awaitsPerson());
    }

    void ticksFollowTimeAndNotFrames()
    {
        toy::Ticks model({SeatType{BotLevel::Easy}});
        TickDriver driver(model);
        const QSignalSpy frames(&driver, &Driver::frameDue);
        driver.advance(1s);
        QCOMPARE_EQ(driver.state(), State::Ready);
        QVERIFY(!driver.frameTimer().isRunning());
        driver.proceed();
        driver.advance(25ms);
        QCOMPARE(played(model), "9");
        QCOMPARE(frames.last().front().toDouble(), 0.25);
        driver.advance(275ms);
        QCOMPARE(played(model), "9999");
        driver.advance(1h);
        driver.proceed();
        QVERIFY(model.isOver());
        QCOMPARE_EQ(driver.state(), State::Over);
        QVERIFY(!driver.frameTimer().isRunning());
    }

    void aPauseReadsNoKeyAndEndsWithACountdown()
    {
        toy::Ticks model;
        TickDriver driver(model);
        int samples = 0;
        driver.setControls([&](int) { return static_cast<Input>(++samples); });
        driver.proceed();
        driver.advance(50ms);
        driver.setActive(false);
        driver.setActive(true);
        driver.advance(1h);
        QCOMPARE_EQ(driver.state(), State::Paused);
        QVERIFY(!driver.frameTimer().isRunning());

        driver.proceed();
        driver.advance(TickDriver::countdownStep);
        driver.pause();
        driver.proceed();
        for (const int figure : {3, 2, 1}) {
            QCOMPARE(driver.state(), State::Countdown);
            QCOMPARE(driver.countdown(), figure);
            driver.advance(TickDriver::countdownStep);
        }
        driver.advance(49ms);
        QCOMPARE(samples, 1);
        driver.advance(1ms);
        QCOMPARE(played(model), "12");
    }

    void aGameInProgressComesBackPaused()
    {
        toy::Ticks model;
        toy::play(model, {1});
        QCOMPARE(TickDriver(model).state(), State::Paused);
        toy::play(model, {2, 3, 4, 5, 6});
        QCOMPARE(TickDriver(model).state(), State::Over);
    }

    void aReplayPausesSpeedsUpAndNeverFinishesTheGameAgain()
    {
        toy::Turns model;
        toy::play(model, {1, 2, 3, 4, 5, 6});
        const Record record = model.record();
        const QSignalSpy finishes(&model, &GameModel::finished);
        ReplayDriver driver(model);
        driver.setPlaying(true);
        driver.advance(150ms);
        QCOMPARE(played(model), "1");
        driver.setActive(false);
        driver.advance(1h);
        QCOMPARE(played(model), "1");
        driver.seek(2);
        driver.setSpeed(4);
        driver.setPlaying(true);
        driver.advance(65ms);
        QCOMPARE(played(model), "1234");
        driver.advance(1h);
        QVERIFY(!driver.isPlaying());
        QVERIFY(finishes.isEmpty());
        QCOMPARE(model.record(), record);
    }

    void theClockRunsFromAMoveToAStopOrTheEnd()
    {
        toy::Turns model;
        PlayClock clock(model);
        clock.flush();
        QVERIFY(!clock.isRunning());
        QCOMPARE_EQ(model.record().playTime, 0ms);
        toy::play(model, {1});
        QVERIFY(clock.isRunning());
        clock.stop();
        QVERIFY(!clock.isRunning());
        toy::play(model, {2, 3, 4, 5, 6});
        QVERIFY(!clock.isRunning());
        model.undo();
        toy::play(model, {6});
        model.seek(3);
        toy::play(model, {4});
        QVERIFY(clock.isRunning());
    }

    void theClockAddsToTheRecordEachSecond()
    {
        toy::Turns model;
        model.addPlayTime(999ms);
        PlayClock clock(model);
        QSignalSpy seconds(&clock, &PlayClock::secondPassed);
        toy::play(model, {1});
        QTRY_VERIFY(!seconds.isEmpty() && model.record().playTime >= 1s);
    }

    void timesAreWrittenLikeAClock()
    {
        QCOMPARE(clockText(999ms), "0:00");
        QCOMPARE(clockText(102s), "1:42");
        QCOMPARE(clockText(1h + 5min + 9s), "1:05:09");
    }
};

RECRE_TEST(DriversTest)
#include "DriversTest.moc"
