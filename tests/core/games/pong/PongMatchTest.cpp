#include "core/games/pong/Model.h"
#include "core/games/pong/Pong.h"
#include "core/play/TickDriver.h"
#include "tests/core/games/pong/Tournament.h"
#include "tests/support/TestMain.h"

#include <map>

using namespace recre;
using namespace recre::pong;
using namespace std::chrono_literals;

namespace {

constexpr int hour = 3600 * ticksPerSecond;

Record playedAt(int hertz)
{
    Model model(game(), game().setupFor({Rebound::Arcade, 5}, {SeatType{}, SeatType{BotLevel::Normal}}));
    TickDriver driver(model);
    const Hand hand = newcomer(Random(1));
    driver.setControls([&](int seat) { return static_cast<Input>(hand(model.match(), seat)); });
    driver.proceed();
    while (driver.state() == TickDriver::State::Running)
        driver.advance(std::chrono::nanoseconds(1s) / hertz);
    return model.record();
}

/// Plays to the end, and counts the events that the model signals.
std::map<BallEvent::Kind, int> signalsWhilePlaying(Model& model, BotLevel level)
{
    std::map<BallEvent::Kind, int> counts;
    const QObject listener;
    QObject::connect(&model, &Model::happened, &listener, [&counts](const BallEvent& event) { ++counts[event.kind]; });
    while (model.play(model.botMove(level))) {
    }
    return counts;
}

} // namespace

class PongMatchTest : public QObject {
    Q_OBJECT

private slots:
    void seekingStopsAtItsDeadlineAndGoesOnFromThere()
    {
        const auto model = game().start(game().classic());
        for (int tick = 0; tick < 50; ++tick)
            QVERIFY(model->play({}));
        model->seek(45, QDeadlineTimer(0));
        QCOMPARE_GT(model->cursor(), 0);
        QCOMPARE_LT(model->cursor(), 45);
        model->seek(45, QDeadlineTimer(0));
        QCOMPARE(model->cursor(), 45);
    }

    void theClassicMatchSeatsThePersonOnTheLeft()
    {
        const Model model(game(), game().classic());
        QVERIFY(model.player(leftSeat).isPerson());
        QVERIFY(!model.player(rightSeat).isPerson());
        QCOMPARE(model.options().rebound, Rebound::Classic);
        QCOMPARE(model.options().pointsToWin, 11);
    }

    void theBallWaitsBeforeAServe()
    {
        Match match({}, 2, Random(1));
        const Ball served = match.court().ball();
        for (int tick = 0; tick < Match::serveTicks; ++tick)
            match.tick({1, 0});
        QCOMPARE(match.court().ball(), served);
        QVERIFY(match.court().paddle(leftSeat).middle > courtHeight / 2);
        match.tick({});
        QCOMPARE(match.court().ball().x, served.x + served.vx);
    }

    void aMissScoresForTheOtherSideWhichServes()
    {
        for (const int length : Options::matchLengths) {
            Match match({Rebound::Arcade, length}, 2, Random(length));
            std::array bots{Bot(BotLevel::Easy, Random(1)), Bot(BotLevel::Easy, Random(2))};
            std::vector<int> scores(2);
            while (!match.isOver()) {
                QCOMPARE(match.isMatchPoint(), std::ranges::max(scores) == length - 1);
                const auto loser =
                    seatOf(BallEvent::Kind::Miss, match.tick({bots[0].strides(match, 0), bots[1].strides(match, 1)}));
                if (!loser)
                    continue;
                QCOMPARE(match.isOver(), ++scores[1 - *loser] == length);
                QCOMPARE(match.scores(), scores);
                const Ball& ball = match.court().ball();
                QVERIFY(match.isOver() || ball.approaches(*loser));
                QVERIFY(match.isOver() || (ball.x > courtWidth / 2) == (loser == leftSeat));
            }
            QVERIFY(std::ranges::min(scores) > 0);
            QCOMPARE(scores[match.winner().value()], length);
        }
    }

    void wallsPaddlesAndPointsAreEachSignalled()
    {
        Model model(game(), game().classic());
        auto counts = signalsWhilePlaying(model, BotLevel::Easy);
        QVERIFY(counts[BallEvent::Kind::Wall] > 0);
        QVERIFY(counts[BallEvent::Kind::Return] > 0);
        QCOMPARE(counts[BallEvent::Kind::Miss], model.scores()[0] + model.scores()[1]);
    }

    void practiceScoresTheRallyUntilOneMiss()
    {
        Model model(game(), game().setupFor({Rebound::Arcade}, {SeatType{}}));
        const int returns = signalsWhilePlaying(model, BotLevel::Expert)[BallEvent::Kind::Return];
        QVERIFY(returns > 0);
        QVERIFY(!model.winner());
        QCOMPARE(model.performance(0).score, returns);
    }

    void aHandicapSizesEachPaddle()
    {
        const Court court({.paddles = {PaddleSize::Giant, PaddleSize::Small}}, 2);
        const int normal = Court({}, 2).paddle(leftSeat).halfLength;
        QCOMPARE_GT(court.paddle(leftSeat).halfLength, normal);
        QCOMPARE_LT(court.paddle(rightSeat).halfLength, normal);
    }

    void aHandicapsRecordFollowsThePersonAndNotTheSide()
    {
        using enum PaddleSize;
        const SeatType expert{BotLevel::Expert};
        const auto keyOf = [](std::array<PaddleSize, maxSeats> paddles, const std::vector<SeatType>& players) {
            return game().variant(game().setupFor({.paddles = paddles}, players)).key;
        };
        QCOMPARE(keyOf({Small, Giant}, {expert, SeatType{}}), keyOf({Giant, Small}, {SeatType{}, expert}));
        QVERIFY(keyOf({Giant, Small}, {expert, SeatType{}}) != keyOf({Giant, Small}, {SeatType{}, expert}));
        QCOMPARE(keyOf({Giant, Small}, {SeatType{}}), keyOf({Giant, Normal}, {SeatType{}}));
    }

    void theComputerKeepsItsEyeOnTheBallWhenAGameIsResumed()
    {
        Model model(game(), game().classic());
        while (model.match().ticksUntilServe() > 0)
            model.play({});
        // A bot that had yet to react would stay in the middle.
        QVERIFY(model.botInput(leftSeat, BotLevel::Easy) != Input::None);
    }

    void aTickIsWrittenAsTheStridesOfEachSeat()
    {
        for (int strides = -maxStrides; strides <= maxStrides; ++strides) {
            const QString text = QString("%1,%2").arg(strides).arg(-strides);
            const Move move = game().readMove(text, 2).value();
            QCOMPARE(static_cast<int>(move.input(leftSeat)), strides);
            QCOMPARE(game().writeMove(move, 2), text);
        }
        for (const QString text : {"", "1", "1,", ",1", "10,0", "0,10", "-,1", "--1,1", "1,1,1", "1;1", "a,1"})
            QVERIFY2(!game().readMove(text, 2), qPrintable(text));
    }

    void theGameIsTheSameAtAnyRefreshRate()
    {
        const Record record = playedAt(60);
        QVERIFY(game().load(record)->isOver());
        QCOMPARE(playedAt(30), record);
        QCOMPARE(playedAt(144), record);
    }

    void eachLevelBeatsTheOneBelow()
    {
        for (std::size_t i = 1; i < allBotLevels.size(); ++i) {
            const Standings result = tournament({computer(allBotLevels[i]), computer(allBotLevels[i - 1])}, 50);
            QCOMPARE(std::min(result.wins[0], 40), 40);
            QVERIFY2(result.points[1] >= 50, "even the expert concedes a point or so in a match");
        }
    }

    void noFixedPatternAlwaysBeatsNormal()
    {
        for (const auto pattern : {still, sweeping, following})
            QVERIFY(tournament({pattern, computer(BotLevel::Normal)}, 60).wins[1] >= 5);
    }

    void aNewcomerBeatsEasyWhichStillReturnsMostBalls()
    {
        for (const Rebound rebound : {Rebound::Arcade, Rebound::Classic}) {
            const Standings result = tournament({newcomer, computer(BotLevel::Easy)}, 100, {.rebound = rebound});
            QVERIFY(result.wins[0] > 60);
            QCOMPARE_GE(result.returnedPercent(1), 58);
            QCOMPARE_LE(result.returnedPercent(1), 75);
        }
    }

    void theComputerNeverJitters()
    {
        for (const BotLevel level : allBotLevels) {
            Match match({Rebound::Arcade}, 2, Random(1));
            std::array bots{Bot(level, Random(2)), Bot(level, Random(3))};
            int way = 0;
            int changesOfWay = 0;
            while (!match.isOver()) {
                const int strides = bots[0].strides(match, 0);
                QVERIFY(std::abs(strides) <= maxStrides);
                changesOfWay += strides * way < 0 ? 1 : 0;
                way = strides == 0 ? way : strides;
                QVERIFY2(changesOfWay <= 1, "one movement for each flight of the ball");
                const Events events = match.tick({strides, bots[1].strides(match, 1)});
                if (seatOf(BallEvent::Kind::Return, events) || seatOf(BallEvent::Kind::Miss, events) ||
                    match.ticksUntilServe() == 1)
                    changesOfWay = 0;
            }
        }
    }

    void matchesBetweenComputersEnd()
    {
        for (const Rebound rebound : {Rebound::Arcade, Rebound::Classic}) {
            for (const BotLevel level : allBotLevels) {
                for (const PaddleSize size : {PaddleSize::Small, PaddleSize::Normal, PaddleSize::Giant}) {
                    const Options options{rebound, 5, {size, size}};
                    QVERIFY(tournament({computer(level), computer(level)}, 2, options).longestTicks < hour);
                }
            }
        }
    }
};

RECRE_TEST(PongMatchTest)
#include "PongMatchTest.moc"
