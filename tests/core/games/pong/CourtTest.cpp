#include "tests/core/games/pong/Tournament.h"
#include "tests/support/TestMain.h"

#include <set>

using namespace recre;
using namespace recre::pong;

namespace {

constexpr std::array rebounds{Rebound::Classic, Rebound::Arcade};
constexpr int faceDepth = paddleFace + ballRadius;

/// A ball `gap` away from that seat's paddle, heading for it.
Ball towards(int seat, int gap, int y, int speed, int vy)
{
    return seat == leftSeat ? Ball{faceDepth + gap, y, -speed, vy} : Ball{courtWidth - faceDepth - gap, y, speed, vy};
}

/// The ball's place and speed alone.
Ball motionOf(const Ball& ball)
{
    return {ball.x, ball.y, ball.vx, ball.vy};
}

int depthOf(const Ball& ball, int seat)
{
    return seat == leftSeat ? ball.x : courtWidth - ball.x;
}

bool isClear(const Court& court, int seat)
{
    const Ball& ball = court.ball();
    const Paddle& paddle = court.paddle(seat);
    const int depth = depthOf(ball, seat);
    const bool overlaps = depth - ballRadius < paddleFace && depth + ballRadius > paddleFace - paddleThickness &&
                          ball.y + ballRadius > paddle.start() && ball.y - ballRadius < paddle.end();
    return !overlaps && ball.y >= ballRadius && ball.y <= courtHeight - ballRadius && paddle.start() >= 0 &&
           paddle.end() <= courtHeight;
}

struct FlyingPrize {
    int returns = 0;
    const char* fault = nullptr;
};

/// Follows the ball until it is lost or well on its way back. No tick may carry it further than its size, so a ball
/// that is never inside anything has crossed nothing.
template <typename Strides>
FlyingPrize fly(Court& court, const Ball& ball, Strides strides)
{
    const int seat = ball.approaches(leftSeat) ? leftSeat : rightSeat;
    court.serve(ball);
    FlyingPrize flight;
    for (int ticks = 0; !court.missedBy(court.ball()) && depthOf(court.ball(), seat) <= depthOf(ball, seat); ++ticks) {
        const Ball before = court.ball();
        court.movePaddle(seat, strides());
        if (!isClear(court, seat))
            return {.fault = "the paddle covered the ball"};
        const bool returned = seatOf(BallEvent::Kind::Return, court.moveBalls()) == seat;
        const Ball& after = court.ball();
        flight.returns += returned ? 1 : 0;
        if (!isClear(court, seat))
            return {.fault = "the ball entered a paddle or a wall"};
        if (std::max(std::abs(after.x - before.x), std::abs(after.y - before.y)) > 2 * ballRadius)
            return {.fault = "the ball jumped"};
        if (returned != (after.approaches(seat) != before.approaches(seat)) || flight.returns > 1)
            return {.fault = "a contact was not one return"};
        if ((!returned && after.x != before.x + before.vx) || ticks > 100)
            return {.fault = "the ball stuck"};
    }
    return flight;
}

FlyingPrize fly(Court& court, const Ball& ball)
{
    return fly(court, ball, [] { return 0; });
}

} // namespace

class CourtTest : public QObject {
    Q_OBJECT

private slots:
    void theBallBouncesOffTheTopAndTheBottom()
    {
        Court court({}, 2);
        court.serve({7000, ballRadius + 10, 50, -40});
        QVERIFY(seatOf(BallEvent::Kind::Wall, court.moveBalls()));
        QCOMPARE(motionOf(court.ball()), (Ball{7050, ballRadius, 50, 40}));
        QVERIFY(!seatOf(BallEvent::Kind::Wall, court.moveBalls()));
        court.serve({7000, courtHeight - ballRadius - 10, -50, 40});
        QVERIFY(seatOf(BallEvent::Kind::Wall, court.moveBalls()));
        QCOMPARE(motionOf(court.ball()), (Ball{6950, courtHeight - ballRadius, -50, -40}));
    }

    void aClassicReturnOnlyReversesTheBall()
    {
        Court court({.rebound = Rebound::Classic}, 2);
        for (const int y : {4200, 5000, 5800}) {
            QCOMPARE(fly(court, towards(leftSeat, 30, y, 74, 33)).returns, 1);
            QCOMPARE(court.ball().vx, 74);
            QCOMPARE(court.ball().vy, 33);
        }
    }

    void anArcadePaddleHasEightZones()
    {
        Court court({.rebound = Rebound::Arcade}, 2);
        std::vector<int> slopes;
        for (int y = court.paddle(rightSeat).start(); y <= court.paddle(rightSeat).end(); y += 25) {
            QCOMPARE(fly(court, towards(rightSeat, 30, y, Court::serveSpeed, 0)).returns, 1);
            slopes.push_back(court.ball().vy);
        }
        QVERIFY(std::ranges::is_sorted(slopes));
        QCOMPARE(std::set(slopes.begin(), slopes.end()).size(), 8U);
        QCOMPARE(slopes.front(), -slopes.back());
    }

    void onlyTheArcadeBallSpeedsUpAtThe4thAnd12thHits()
    {
        for (const Rebound rebound : rebounds) {
            Court court({.rebound = rebound}, 2);
            court.serve({7000, 5000, Court::serveSpeed, 0});
            std::vector<int> faster;
            while (court.rally() < 20 && !court.missedBy(court.ball())) {
                const int speed = std::abs(court.ball().vx);
                for (const int seat : {leftSeat, rightSeat})
                    court.movePaddle(seat, stridesTowards(court, seat, court.ball().y));
                court.moveBalls();
                if (std::abs(court.ball().vx) > speed)
                    faster.push_back(court.rally());
            }
            QCOMPARE(faster, (rebound == Rebound::Arcade ? std::vector{4, 12} : std::vector<int>{}));
        }
    }

    void aPaddleStopsAtOnceAndStaysInTheCourt()
    {
        Court court({}, 2);
        court.serve({7000, 5000, 50, 0});
        court.movePaddle(leftSeat, maxStrides);
        court.movePaddle(leftSeat, 0);
        QCOMPARE(court.paddle(leftSeat).middle, courtHeight / 2 + maxStrides * stride);
        for (int tick = 0; tick < 200; ++tick) {
            court.movePaddle(leftSeat, -maxStrides);
            court.movePaddle(rightSeat, maxStrides);
        }
        QCOMPARE(court.paddle(leftSeat).start(), 0);
        QCOMPARE(court.paddle(rightSeat).end(), courtHeight);
    }

    void theBallsWholeSizeCountsAtTopSpeed()
    {
        for (const Rebound rebound : rebounds) {
            for (const int seat : {leftSeat, rightSeat}) {
                Court court({.rebound = rebound}, 2);
                const int reach = court.paddle(seat).halfLength + ballRadius;
                for (int gap = 0; gap <= 2 * Court::topSpeed; ++gap) {
                    for (const int off : {-reach, 1 - reach, 0, reach - 1, reach}) {
                        const FlyingPrize flight =
                            fly(court, towards(seat, gap, courtHeight / 2 + off, Court::topSpeed, 0));
                        QVERIFY2(!flight.fault, flight.fault);
                        QCOMPARE(flight.returns, std::abs(off) < reach ? 1 : 0);
                    }
                }
            }
        }
    }

    void bothEndsOfAPaddleReturnASteepBallAtTopSpeed()
    {
        constexpr int speed = Court::topSpeed;
        for (const Rebound rebound : rebounds) {
            for (const auto& [seat, down] : {std::pair{leftSeat, 1}, {leftSeat, -1}, {rightSeat, 1}, {rightSeat, -1}}) {
                Court court({.rebound = rebound}, 2);
                const int end = courtHeight / 2 - down * (court.paddle(seat).halfLength + ballRadius);
                // On a diagonal, the ball comes level with the end `past` units behind the face.
                for (int past = -speed; past < paddleThickness + 2 * ballRadius - speed; ++past) {
                    for (int gap = 0; gap < speed; gap += 7) {
                        const Ball ball = towards(seat, gap, end - down * (gap + past), speed, down * speed);
                        const FlyingPrize flight = fly(court, ball);
                        QVERIFY2(!flight.fault, flight.fault);
                        QCOMPARE(flight.returns, 1);
                    }
                }
            }
        }
    }

    void aMillionReturnsAreClean()
    {
        Random random(1);
        int returns = 0;
        while (returns < 1'000'000) {
            const auto size = static_cast<PaddleSize>(random.below(4));
            Court court({.rebound = random.pick(rebounds), .paddles = {size, size}}, 2);
            // The paddles wander from one ball to the next, and often end against a wall.
            for (int balls = 0; balls < 200; ++balls) {
                const int seat = random.below(2);
                const Paddle& paddle = court.paddle(seat);
                const int y = std::clamp(random.between(paddle.start() - 600, paddle.end() + 600), ballRadius,
                                         courtHeight - ballRadius);
                const int speed = random.between(Court::serveSpeed, Court::topSpeed);
                const Ball ball = towards(seat, random.below(200), y, speed, random.between(-speed, speed) * 3 / 2);
                int strides = random.between(-maxStrides, maxStrides);
                const FlyingPrize flight =
                    fly(court, ball, [&] { return strides = random.chance(10) ? -strides : strides; });
                if (flight.fault != nullptr)
                    QFAIL(flight.fault);
                returns += flight.returns;
            }
        }
    }

    void inPracticeAWallReturnsEveryBall()
    {
        Court court({}, 1);
        court.serve(towards(rightSeat, 30, 500, Court::topSpeed, 20));
        const Events events = court.moveBalls();
        QVERIFY(seatOf(BallEvent::Kind::Wall, events));
        QVERIFY(!seatOf(BallEvent::Kind::Return, events));
        QCOMPARE(motionOf(court.ball()), (Ball{courtWidth - faceDepth, 520, -Court::topSpeed, 20}));
        QCOMPARE(court.rally(), 0);
    }
};

RECRE_TEST(CourtTest)
#include "CourtTest.moc"
