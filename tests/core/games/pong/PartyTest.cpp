// Pong with bonuses, in the square court and in the arenas.

#include "core/games/GameCode.h"
#include "core/games/pong/Model.h"
#include "core/games/pong/Pong.h"
#include "tests/core/games/Variants.h"
#include "tests/core/games/pong/Tournament.h"
#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

#include <set>

using namespace recre;
using namespace recre::pong;

namespace {

const Options withBonuses{.rebound = Rebound::Arcade, .bonuses = true};
constexpr int partyMinute = 60 * ticksPerSecond;

/// The options and the number of seats of each kind of match, all with bonuses.
std::vector<std::pair<Options, int>> partyMatches(Rebound rebound)
{
    const Options plain{.rebound = rebound, .pointsToWin = 5, .bonuses = true};
    std::vector<std::pair<Options, int>> matches{{plain, 2}, {plain, 3}, {plain, 4}};
    for (int number = 1; number <= Options::arenaCount; ++number) {
        matches.emplace_back(plain, 2);
        matches.back().first.shipped = number;
    }
    return matches;
}

bool isInside(const Ball& ball, const Obstacle& obstacle)
{
    if (!obstacle.isSolid() || obstacle.kind == Obstacle::Kind::Gate)
        return false;
    if (!obstacle.isRound())
        return ball.box().overlaps(obstacle.box);
    const Cell away = ball.place() - obstacle.box.centre;
    const int reach = obstacle.box.half.x + ballRadius;
    return away.x * away.x + away.y * away.y < reach * reach;
}

/// What is wrong with a ball that went from `before` to `ball` in one tick, if anything. No tick may carry it further
/// than its size plus the thinnest thing's, so a ball that is never inside anything has crossed nothing.
const char* faultOf(const Court& court, const Ball& before, const Ball& ball)
{
    if (std::max(std::abs(ball.x - before.x), std::abs(ball.y - before.y)) >= 2 * ballRadius + paddleThickness)
        return "a ball jumped";
    if (ball.flightTicks > partyMinute / 2)
        return "a ball is trapped";
    for (int side = 0; side < maxSeats; ++side) {
        const int face = court.faceDepthOf(side) + ballRadius;
        if (!court.isGuarded(side) && court.depthOf(before.place(), side) >= face &&
            court.depthOf(ball.place(), side) < face)
            return "a ball entered a wall";
        if (court.paddle(side).halfLength > 0 && ball.box().overlaps(court.paddleBox(side)))
            return "a ball is in a paddle";
    }
    for (const Obstacle& obstacle : court.arena().obstacles) {
        if (isInside(ball, obstacle))
            return "a ball is in an obstacle";
        const int moved = (before.x - ball.x) * obstacle.value;
        if (obstacle.kind == Obstacle::Kind::Gate &&
            moved > before.box().gapTo(obstacle.box, Axis::X, -obstacle.value).value_or(courtWidth))
            return "a ball forced a gate";
    }
    return nullptr;
}

/// Plays one tick, and returns the first fault of a ball that was neither served nor teleported in it.
const char* faultInTick(Match& match, const Strides& strides)
{
    const std::vector<Ball> before = match.court().balls();
    const Events events = match.tick(strides);
    for (const Ball& ball : match.court().balls()) {
        const auto earlier = std::ranges::find(before, ball.id, &Ball::id);
        const bool isPlaced = earlier == before.end() || match.ticksUntilServe() > 0 ||
                              std::ranges::count(events, BallEvent::Kind::Portal, &BallEvent::kind) > 0;
        if (const char* fault = faultOf(match.court(), isPlaced ? ball : *earlier, ball))
            return fault;
    }
    return nullptr;
}

/// Moves the balls until that kind of event, and returns it.
BallEvent flyUntil(Court& court, BallEvent::Kind kind)
{
    for (int tick = 0; tick < partyMinute; ++tick) {
        for (const BallEvent& event : court.moveBalls()) {
            if (event.kind == kind)
                return event;
        }
    }
    throw std::runtime_error("the event never came");
}

/// A court in which the left seat has that bonus, and has just returned a level ball.
Court afterReturnWith(Bonus bonus)
{
    Court court(withBonuses, 2);
    court.bonuses().give(leftSeat, bonus);
    court.serve({2000, courtHeight / 2 + 10, -Court::serveSpeed, 0});
    flyUntil(court, BallEvent::Kind::Return);
    return court;
}

/// The ball after a level flight of `ticks` to the right in that arena, from `start`.
Ball afterCrossing(int arena, Cell start, int ticks = 120)
{
    Court court(Options().inArena(arena), 2);
    court.serve({start.x, start.y, Court::serveSpeed, 0});
    for (int tick = 0; tick < ticks; ++tick)
        court.moveBalls();
    return court.ball();
}

int stepOf(Court& court)
{
    const int before = court.ball().x;
    court.moveBalls();
    return std::abs(court.ball().x - before);
}

} // namespace

class PartyTest : public QObject {
    Q_OBJECT

private slots:
    void noBallPassesThroughAnythingOrIsTrappedAndEveryMatchEnds()
    {
        Random random(1);
        std::size_t mostBalls = 0;
        for (int round = 0; round < 4; ++round) {
            for (auto [options, seats] : partyMatches(round % 2 == 0 ? Rebound::Arcade : Rebound::Classic)) {
                std::ranges::generate(options.paddles, [&random] { return static_cast<PaddleSize>(random.below(4)); });
                Match match(options, seats, random.fork());
                const Hand follow = following(random);
                Strides jolts{};
                for (int tick = 0; !match.isOver(); ++tick) {
                    Strides strides{};
                    for (int seat = 0; seat < seats; ++seat) {
                        // Each paddle follows the ball, with spells of any input.
                        if (random.chance(3))
                            jolts[seat] = random.chance(50) ? 0 : random.between(-maxStrides, maxStrides);
                        strides[seat] = jolts[seat] != 0 ? jolts[seat] : follow(match, seat);
                    }
                    if (const char* fault = faultInTick(match, strides))
                        QFAIL(qPrintable(QString("arena %1, %2 seats: %3").arg(options.shipped).arg(seats).arg(fault)));
                    if (tick > 20 * partyMinute)
                        QFAIL("the match does not end");
                    mostBalls = std::max(mostBalls, match.court().balls().size());
                }
            }
        }
        QCOMPARE_GE(mostBalls, 3U);
    }

    void idlePaddlesFinishEveryMatch()
    {
        for (const Rebound rebound : {Rebound::Arcade, Rebound::Classic}) {
            for (const auto& [options, seats] : partyMatches(rebound))
                QCOMPARE_LT(tournament(std::vector<Contestant>(seats, still), 1, options).longestTicks,
                            10 * partyMinute);
        }
    }

    void paddlesThatNeverMissShortenUntilTheRallyEnds()
    {
        for (auto [options, seats] : partyMatches(Rebound::Classic)) {
            options.paddles.fill(PaddleSize::Giant);
            Match match(options, seats, Random(1));
            const Hand follow = following(Random(1));
            const std::vector<int> scores = match.scores();
            for (int tick = 0; tick < 5 * partyMinute && match.scores() == scores; ++tick)
                match.tick({follow(match, 0), follow(match, 1), seats > 2 ? follow(match, 2) : 0,
                            seats > 3 ? follow(match, 3) : 0});
            QVERIFY(match.scores() != scores);
            QCOMPARE_LE(match.longestRally(), 2 * Court::longRally + maxBalls);
        }
        Court court({.rebound = Rebound::Classic, .bonuses = true}, 2);
        court.serve({7000, courtHeight / 2, Court::topSpeed, 0});
        for (int tick = 0; tick < 5 * partyMinute && !court.missedBy(court.ball()); ++tick) {
            for (const int seat : {leftSeat, rightSeat}) {
                court.bonuses().dropAllOf(seat);
                court.movePaddle(seat, 0);
            }
            court.moveBalls();
        }
        QCOMPARE(court.rally(), 2 * Court::longRally);
    }

    void aTokenGoesToWhoeverLastReturnedTheBallForTenSeconds()
    {
        Court court = afterReturnWith(Bonus::Shield);
        const BonusToken token = court.bonuses().tokens().front().value();
        QCOMPARE_LE(std::abs(token.place.x - courtWidth / 2), 2000);
        court.serve({token.place.x, token.place.y, 1, 0});
        QVERIFY(court.moveBalls().empty());
        court.serve({.x = token.place.x, .y = token.place.y, .vx = 1, .hitter = rightSeat});
        QCOMPARE(court.moveBalls().at(0).seat, rightSeat);
        QVERIFY(!court.bonuses().tokens().front());
        for (int tick = 0; tick < 10 * ticksPerSecond; ++tick) {
            QVERIFY(court.bonuses().has(rightSeat, token.bonus));
            court.passTick();
        }
        QVERIFY(!court.bonuses().has(rightSeat, token.bonus));
    }

    void twoBonusesSizeThePaddles()
    {
        const auto lengths = [](Bonus bonus) {
            Court court = afterReturnWith(bonus);
            court.serve({7000, 5000, 1, 0});
            for (int tick = 0; tick < 200; ++tick)
                court.movePaddle(tick % 2, -maxStrides);
            return std::pair(court.paddle(leftSeat).end(), court.paddle(rightSeat).end());
        };
        QCOMPARE(lengths(Bonus::LargePaddle), std::pair(3000, 1800));
        QCOMPARE(lengths(Bonus::SmallRivals), std::pair(1800, 1200));
    }

    void threeBonusesChangeAShot()
    {
        Court twins = afterReturnWith(Bonus::SecondBall);
        QCOMPARE(twins.balls().at(1).vy, -twins.ball().vy);
        QVERIFY(!twins.bonuses().has(leftSeat, Bonus::SecondBall));

        Court smash = afterReturnWith(Bonus::Smash);
        QCOMPARE_GT(stepOf(smash), Court::serveSpeed * 3 / 2);
        QVERIFY(!smash.bonuses().has(leftSeat, Bonus::Smash));

        Court curve = afterReturnWith(Bonus::Curve);
        QCOMPARE_GT(curve.ball().vy, 0);
        for (int tick = 0; tick < 100; ++tick)
            curve.moveBalls();
        QCOMPARE_LT(curve.ball().vy, 0);
    }

    void twoBonusesDefend()
    {
        Court slow = afterReturnWith(Bonus::Slow);
        QCOMPARE(stepOf(slow), Court::serveSpeed);
        slow.serve({3000, 1000, -Court::serveSpeed, 0});
        QCOMPARE_LT(stepOf(slow), Court::serveSpeed * 2 / 3);

        Court shield = afterReturnWith(Bonus::Shield);
        shield.serve({3000, 1000, -Court::serveSpeed, 0});
        QVERIFY(flyUntil(shield, BallEvent::Kind::Shield).ball.approaches(rightSeat));
        QVERIFY(!shield.bonuses().has(leftSeat, Bonus::Shield));
    }

    void eachObstacleDoesWhatItsTipSays()
    {
        QCOMPARE_LT(afterCrossing(1, {10000, 1000}).vx, 0);
        QCOMPARE_GT(afterCrossing(2, {4000, 3000}, 50).vy, 0);
        QCOMPARE_LT(afterCrossing(3, {4000, 2600}).vx, 0);
        QCOMPARE_LT(afterCrossing(4, {4000, 2600}).x, afterCrossing(4, {4000, 9700}).x);
        QCOMPARE(afterCrossing(6, {4000, 2300}).y, 7700);
        QCOMPARE_GT(afterCrossing(7, {4000, 2000}).vx, 0);
        QCOMPARE_LT(afterCrossing(7, {4000, 8000}).vx, 0);
        QCOMPARE_LT(afterCrossing(9, {4000, 5000}, 50).vy, 0);
        QCOMPARE_LT(afterCrossing(10, {4000, 5000}, 60).vx, -Court::serveSpeed);
        QCOMPARE(afterCrossing(11, {4000, 2000}, 1).x, 4000 + 2 * Court::serveSpeed);
        QCOMPARE(Match(Options().inArena(12), 2, Random(1)).court().balls().size(), 2U);

        Court bricks(Options().inArena(5), 2);
        bricks.serve({4000, 5000, Court::serveSpeed, 0});
        const BallEvent hit = flyUntil(bricks, BallEvent::Kind::Obstacle);
        QVERIFY(hit.ball.approaches(leftSeat) && bricks.arena().obstacles[hit.index].isBroken);
    }

    void aMovingWallWaitsForTheBall()
    {
        Court court(Options().inArena(8), 2);
        court.serve({courtWidth / 2, 8000, 1, 0});
        for (int tick = 0; tick < 500; ++tick)
            court.passTick();
        QCOMPARE(court.arena().obstacles.front().box.high(Axis::Y), 8000 - ballRadius);
    }

    void aSeatWithNoLifeBecomesAWallAndTheLastOneInWins()
    {
        for (const int seats : {3, 4}) {
            Match match({}, seats, Random(seats));
            QCOMPARE(match.court().size().x, match.court().size().y);
            std::vector<int> lives(seats, 5);
            while (!match.isOver()) {
                for (const BallEvent& event : match.tick({})) {
                    if (event.kind == BallEvent::Kind::Miss)
                        --lives.at(event.seat);
                }
            }
            QCOMPARE(match.scores(), lives);
            QCOMPARE(std::ranges::count(lives, 0), seats - 1);
            for (int side = 0; side < maxSeats; ++side)
                QCOMPARE(match.court().isGuarded(side), match.winner() == side);
        }
    }

    void computersFinishAtOnceWhenNoPersonIsLeft()
    {
        Model model(game(), variantOf("pong", "person hard hard hard", "{'rebound': 'arcade'}"));
        std::chrono::nanoseconds watched{0};
        while (!model.isOver()) {
            Move move = model.botMove(BotLevel::Hard);
            move.setInput(leftSeat, Input::None);
            watched += model.scores()[leftSeat] == 0 ? model.moveDuration() : std::chrono::nanoseconds(0);
            model.play(move);
        }
        QVERIFY(watched > std::chrono::seconds(1) && watched < std::chrono::seconds(8));
    }

    void equalSeatsWinAboutAsOften()
    {
        for (const auto& [seats, least] : {std::pair{2, 22}, {3, 12}, {4, 8}}) {
            const Standings result = tournament(std::vector(seats, computer(BotLevel::Easy)), 60,
                                                {.rebound = Rebound::Arcade, .pointsToWin = 5, .bonuses = seats == 2});
            for (int seat = 0; seat < seats; ++seat)
                QCOMPARE_GE(result.seatWins[seat], least);
        }
    }

    void aNewcomerBeatsEasyInEveryVariant()
    {
        const Contestant easy = computer(BotLevel::Easy);
        QCOMPARE_GE(tournament({newcomer, easy}, 20, withBonuses).wins[0], 10);
        QCOMPARE_GE(tournament({newcomer, easy, easy, easy}, 12).wins[0], 6);
        for (int number = 1; number <= Options::arenaCount; ++number) {
            const Options options = Options().inArena(number);
            QCOMPARE_GE(tournament({newcomer, easy}, 10, options).wins[0], number <= 3 ? 6 : 2);
            QCOMPARE_GE(tournament({practised, easy}, 4, options).wins[0], 2);
        }
    }

    void theLevelsKeepTheirOrderWithBonuses()
    {
        for (std::size_t i = 1; i < allBotLevels.size(); ++i)
            QCOMPARE_GE(tournament({computer(allBotLevels[i]), computer(allBotLevels[i - 1])}, 10, withBonuses).wins[0],
                        6);
    }

    void anArenaGivesStarsForTheLeadAndLeadsToTheNext()
    {
        std::set<int> starsSeen;
        for (int seed = 0; seed < 20; ++seed) {
            Model model(game(), game().dealt(variantOf("pong", {}, "{'shipped': 3}"), seed));
            const Hand hand = newcomer(Random(seed));
            while (!model.isOver()) {
                Move move = model.botMove(BotLevel::Easy);
                move.setInput(leftSeat, static_cast<Input>(hand(model.match(), leftSeat)));
                model.play(move);
            }
            constexpr std::array byPointsConceded{3, 3, 2, 2, 1, 0};
            QCOMPARE(model.performance(leftSeat).stars.value_or(0), byPointsConceded.at(model.scores()[rightSeat]));
            starsSeen.insert(model.performance(leftSeat).stars.value_or(0));
        }
        QCOMPARE_GE(starsSeen.size(), 3U);
        const DifficultyStep next = game().step(variantOf("pong", {}, "{'shipped': 3}"), StepDirection::Harder).value();
        QVERIFY(next.isSequel && next.setup == variantOf("pong", {}, "{'shipped': 4}"));
        QVERIFY(game().step(variantOf("pong", {}, "{'shipped': 12}"), StepDirection::Harder).value().setup ==
                variantOf("pong", "person normal", "{'shipped': 1}"));
    }

    void everyVariantHasACodeAndAKeyOfItsOwn()
    {
        std::set<QString> keys;
        for (auto [options, seats] : partyMatches(Rebound::Arcade)) {
            for (const bool isBoosted : {false, true}) {
                const Setup setup =
                    game().withBoost(game().setupFor(options, std::vector<SeatType>(seats)), seats - 1, isBoosted);
                QCOMPARE(setup.rules, 3);
                QVERIFY(GameCode::read(GameCode::write(setup).value()) == setup);
                QVERIFY(keys.insert(game().variant(setup).key).second);
                QCOMPARE(Pong::arenaIn(game().variant(setup).key), options.shipped);
            }
        }
        QVERIFY(variantOf("pong", {}, "{'bonuses': false, 'shipped': 0}") == game().classic());
    }

    void whatCannotBePlayedIsRefused()
    {
        VERIFY_REFUSED(game().start(variantOf("pong", "person easy easy", "{'shipped': 1}")), "à deux");
        VERIFY_REFUSED(game().start(variantOf("pong", "person", "{'bonuses': true}")), "à plusieurs");
        VERIFY_REFUSED(variantOf("pong", {}, "{'shipped': 13}"), "shipped");
    }
};

RECRE_TEST(PartyTest)
#include "PartyTest.moc"
