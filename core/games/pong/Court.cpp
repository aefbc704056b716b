#include "core/games/pong/Court.h"

namespace recre::pong {
namespace {

/// The sideways speed given by each eighth of a paddle, in percent of the forward one. The outer ones send a fast ball
/// sideways quicker than a paddle moves, so that merely following the ball is not enough.
constexpr std::array zoneSlopes{-steepestSlope, -95, -52, -16, 16, 52, 95, steepestSlope};

/// The most by which half a paddle's length changes in a tick.
constexpr int paddleGrowth = 20;
/// A ball that has met no paddle for this long leaves each bounce at a new angle.
constexpr int stuckTicks = 5 * ticksPerSecond;
/// The effects of bonuses, in percent.
constexpr int smashPace = 160;
constexpr int slowPace = 55;
constexpr int curveStrength = 130;

int halfLengthOf(PaddleSize size)
{
    constexpr std::array halfLengths{900, 600, 1300, 1900};
    return halfLengths[static_cast<std::size_t>(size)];
}

int arcadeSpeed(int rally)
{
    return rally >= 12 ? Court::topSpeed : rally >= 4 ? 80 : Court::serveSpeed;
}

int sideAhead(const Ball& ball, Axis axis)
{
    return (axis == Axis::X ? leftSeat : topSeat) + (ball.speed(axis) > 0 ? 1 : 0);
}

} // namespace

Court::Court(const Options& options, int seats, Random random)
    : m_arena(arenaFor(options, seats)), m_rebound(options.rebound), m_hasBonuses(options.bonuses),
      m_endsLongRallies(options.bonuses || options.shipped > 0 || seats > 2), m_seats(seats), m_random(random.fork()),
      m_bonuses(random.fork())
{
    for (int seat = 0; seat < maxSeats; ++seat) {
        m_isGuarded[seat] = seat < seats;
        m_usualHalfLengths[seat] = halfLengthOf(options.paddles[seat]);
        m_paddles[seat] = {along(laneAxisOf(seat), size()) / 2, wantedHalfLength(seat)};
    }
}

CentredRect Court::paddleBox(int seat) const
{
    return {pointAt(seat, paddleFace - paddleThickness / 2, m_paddles[seat].middle),
            pointOn(shotAxisOf(seat), paddleThickness / 2, m_paddles[seat].halfLength)};
}

int Court::depthOf(Cell point, int side) const
{
    return along(shotAxisOf(side), wayTo(side) < 0 ? point : size() - point);
}

Cell Court::pointAt(int side, int depth, int place) const
{
    const Axis axis = shotAxisOf(side);
    return pointOn(axis, wayTo(side) < 0 ? depth : along(axis, size()) - depth, place);
}

std::optional<int> Court::missedBy(const Ball& ball) const
{
    for (int seat = 0; seat < m_seats; ++seat) {
        if (depthOf(ball.place(), seat) < -ballRadius)
            return seat;
    }
    return std::nullopt;
}

void Court::serve(const Ball& ball)
{
    m_balls = {ball};
    m_rally = 0;
}

void Court::addBall(Ball ball)
{
    for (ball.id = 0; ball.id < maxBalls; ++ball.id) {
        if (std::ranges::count(m_balls, ball.id, &Ball::id) == 0) {
            m_balls.push_back(ball);
            return;
        }
    }
}

bool Court::removeBall(int id)
{
    return m_balls.size() > 1 && std::erase_if(m_balls, [id](const Ball& ball) { return ball.id == id; }) > 0;
}

void Court::close(int seat)
{
    m_isGuarded[seat] = false;
    m_paddles[seat].halfLength = 0;
    m_bonuses.dropAllOf(seat);
}

void Court::movePaddle(int seat, int strides)
{
    Paddle& paddle = m_paddles[seat];
    const int growth = std::clamp(wantedHalfLength(seat) - paddle.halfLength, -paddleGrowth, paddleGrowth);
    if (!m_isGuarded[seat] || (strides == 0 && growth == 0))
        return;
    const auto [low, high] = freeSpan(paddleBox(seat), laneAxisOf(seat), m_arena.postLength);
    paddle.halfLength = std::min(paddle.halfLength + growth, (high - low) / 2);
    paddle.middle = std::clamp(paddle.middle + strides * stride, low + paddle.halfLength, high - paddle.halfLength);
}

void Court::passTick()
{
    if (m_hasBonuses)
        m_bonuses.passTick();
    for (Obstacle& wall : m_arena.obstacles) {
        if (wall.kind != Obstacle::Kind::MovingWall)
            continue;
        const auto [low, high] = freeSpan(wall.box, Axis::Y, 0);
        wall.box.centre.y = std::clamp(wall.box.centre.y + wall.value, low + wall.box.half.y, high - wall.box.half.y);
        if (wall.value < 0 ? wall.box.low(Axis::Y) == 0 : wall.box.high(Axis::Y) == size().y)
            wall.value = -wall.value;
    }
}

Events Court::moveBalls()
{
    Events events;
    // A ball that a return adds starts at the next tick. Adding one may move the others in memory.
    const std::size_t count = m_balls.size();
    for (std::size_t index = 0; index < count; ++index) {
        Ball ball = m_balls[index];
        ++ball.flightTicks;
        bend(ball);
        // One axis after the other, each swept: whatever its speed, the ball passes through nothing.
        // The first axis decides a hit on a corner. In the square court it is the faster one, to favour no seat.
        const Axis first = mainAxisOf(ball);
        sweep(ball, first, events);
        sweep(ball, otherAxis(first), events);
        crossPortals(ball, events);
        if (m_hasBonuses && ball.hitter && m_isGuarded[*ball.hitter]) {
            if (const auto token = m_bonuses.takeTouchedBy(ball)) {
                m_bonuses.give(*ball.hitter, token->bonus);
                events.push_back({.kind = BallEvent::Kind::Bonus, .ball = ball, .seat = *ball.hitter, .token = *token});
            }
        }
        m_balls[index] = ball;
    }
    return events;
}

std::pair<int, int> Court::freeSpan(const CentredRect& box, Axis axis, int margin) const
{
    int low = margin;
    int high = along(axis, size()) - margin;
    for (const Ball& ball : m_balls) {
        if (!ball.box().overlapsOn(otherAxis(axis), box))
            continue;
        if (ball.place(axis) < along(axis, box.centre))
            low = std::max(low, ball.box().high(axis));
        else
            high = std::min(high, ball.box().low(axis));
    }
    // A paddle that has shortened to nothing may be under a ball.
    return {std::min(low, box.low(axis)), std::max(high, box.high(axis))};
}

int Court::wantedHalfLength(int seat) const
{
    int half = m_isGuarded[seat] ? m_usualHalfLengths[seat] : 0;
    if (m_bonuses.has(seat, Bonus::LargePaddle))
        half = half * 5 / 3;
    if (m_hasBonuses && m_bonuses.rivalHas(seat, Bonus::SmallRivals))
        half = half * 2 / 3;
    return arePaddlesShortening() ? half * std::max(0, 2 * longRally - m_rally) / longRally : half;
}

Axis Court::mainAxisOf(const Ball& ball) const
{
    return m_arena.isSquare() && std::abs(ball.vy) > std::abs(ball.vx) ? Axis::Y : Axis::X;
}

int Court::paceOf(const Ball& ball) const
{
    int pace = ball.isSmashed ? smashPace : 100;
    for (const Obstacle& obstacle : m_arena.obstacles)
        pace = pace * obstacle.paceOf(ball) / 100;
    for (int seat = 0; m_hasBonuses && seat < m_seats; ++seat) {
        if (m_bonuses.has(seat, Bonus::Slow) && ball.approaches(seat) &&
            2 * depthOf(ball.place(), seat) < along(shotAxisOf(seat), size()))
            return pace * slowPace / 100;
    }
    return pace;
}

void Court::bend(Ball& ball) const
{
    for (const Obstacle& obstacle : m_arena.obstacles)
        obstacle.bend(ball);
    if (ball.curve == 0 || !ball.hitter)
        return;
    // A ball that has passed a paddle is not brought back.
    const Axis axis = laneAxisOf(*ball.hitter);
    if (const int side = sideAhead(ball, axis); depthOf(ball.place(), side) > faceDepthOf(side) + ballRadius)
        ball.bend(axis, ball.curve);
}

Court::Blocker Court::firstBlocker(const Ball& ball, Axis axis, int distance) const
{
    Blocker first{.gap = distance};
    const auto consider = [&first](Blocker::Kind kind, int index, std::optional<int> gap) {
        if (gap && *gap >= 0 && *gap < first.gap)
            first = {kind, index, *gap};
    };
    const int side = sideAhead(ball, axis);
    for (int seat = 0; seat < m_seats; ++seat) {
        if (m_paddles[seat].halfLength > 0 && depthOf(ball.place(), seat) <= paddleFace + ballRadius + distance)
            consider(Blocker::Kind::Paddle, seat, ball.box().gapTo(paddleBox(seat), axis, wayTo(side)));
    }
    for (int index = 0; const Obstacle& obstacle : m_arena.obstacles)
        consider(Blocker::Kind::Obstacle, index++, obstacle.gapFrom(ball, axis));
    if (!m_isGuarded[side] || m_bonuses.has(side, Bonus::Shield))
        consider(Blocker::Kind::Side, side, depthOf(ball.place(), side) - faceDepthOf(side) - ballRadius);
    return first;
}

void Court::sweep(Ball& ball, Axis axis, Events& events)
{
    const Blocker blocker = firstBlocker(ball, axis, std::abs(ball.speed(axis)) * paceOf(ball) / 100);
    ball.advance(axis, ball.speed(axis) > 0 ? blocker.gap : -blocker.gap);
    if (blocker.kind == Blocker::Kind::None)
        return;
    ball.curve = 0;
    if (blocker.kind == Blocker::Kind::Paddle) {
        hitPaddle(ball, axis, blocker.index, events);
    } else if (blocker.kind == Blocker::Kind::Side) {
        const bool isShield = m_bonuses.use(blocker.index, Bonus::Shield);
        ball.reverse(axis);
        varyIfStuck(ball);
        events.push_back({isShield ? BallEvent::Kind::Shield : BallEvent::Kind::Wall, ball, axis, blocker.index});
    } else if (m_arena.obstacles[blocker.index].bounce(ball, axis)) {
        varyIfStuck(ball);
        events.push_back({.kind = BallEvent::Kind::Obstacle, .ball = ball, .axis = axis, .index = blocker.index});
    }
}

void Court::hitPaddle(Ball& ball, Axis axis, int seat, Events& events)
{
    // The ends of a paddle return a ball too, unless it is already on its way back.
    const bool isReturn = ball.approaches(seat);
    if (axis == laneAxisOf(seat) || !isReturn)
        ball.reverse(axis);
    if (isReturn)
        returnBall(ball, seat);
    if (isReturn || axis == shotAxisOf(seat))
        events.push_back({isReturn ? BallEvent::Kind::Return : BallEvent::Kind::Wall, ball, shotAxisOf(seat), seat});
}

void Court::returnBall(Ball& ball, int seat)
{
    const Axis lane = laneAxisOf(seat);
    ++m_rally;
    ball.hitter = seat;
    ball.flightTicks = 0;
    ball.reverse(shotAxisOf(seat));
    if (m_rebound == Rebound::Arcade) {
        const Paddle& paddle = m_paddles[seat];
        const int zones = static_cast<int>(zoneSlopes.size());
        const int zone =
            std::clamp((ball.place(lane) - paddle.start()) * zones / (2 * paddle.halfLength), 0, zones - 1);
        const int speed = scaled(arcadeSpeed(m_rally));
        ball.setSpeed(shotAxisOf(seat), -wayTo(seat) * speed);
        ball.setSpeed(lane, speed * zoneSlopes[zone] / 100);
    }
    if (!m_hasBonuses)
        return;
    m_bonuses.countReturn({size().x / 2, size().y / 2}, m_arena.obstacles);
    ball.isSmashed = m_bonuses.use(seat, Bonus::Smash);
    if (m_bonuses.has(seat, Bonus::Curve))
        ball.curve = ball.speed(lane) > 0 ? -curveStrength : curveStrength;
    if (m_bonuses.use(seat, Bonus::SecondBall)) {
        Ball twin = ball;
        twin.reverse(lane);
        twin.curve = -ball.curve;
        addBall(twin);
    }
}

void Court::crossPortals(Ball& ball, Events& events)
{
    const auto entry = std::ranges::find_if(m_arena.obstacles, [&ball](const Obstacle& obstacle) {
        return obstacle.kind == Obstacle::Kind::Portal && obstacle.holds(ball);
    });
    const bool isInPortal = entry != m_arena.obstacles.end();
    if (std::exchange(ball.isInPortal, isInPortal) || !isInPortal)
        return;
    const Cell exit = m_arena.obstacles[entry->value].box.centre;
    ball.x = exit.x;
    ball.y = exit.y;
    varyIfStuck(ball);
    events.push_back({.kind = BallEvent::Kind::Portal, .ball = ball, .index = entry->value});
}

void Court::varyIfStuck(Ball& ball)
{
    if (!m_endsLongRallies || ball.flightTicks < stuckTicks)
        return;
    const Axis aside = otherAxis(mainAxisOf(ball));
    const int speed = std::abs(ball.speed(otherAxis(aside))) * m_random.between(30, 90) / 100;
    ball.setSpeed(aside, ball.speed(aside) < 0 ? -speed : speed);
}

} // namespace recre::pong
