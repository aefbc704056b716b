#include "core/games/pong/Court.h"

namespace recre::pong {
namespace {

/// The depth of the ball's middle when it touches a paddle's face, and its back.
constexpr int faceDepth = paddleFace + ballRadius;
constexpr int backDepth = paddleFace - paddleThickness - ballRadius;

/// The vertical speed given by each eighth of a paddle, in percent of the horizontal one. The outer ones send a
/// fast ball up or down quicker than a paddle moves, so that merely following the ball is not enough.
constexpr std::array zoneSlopes{-135, -95, -52, -16, 16, 52, 95, 135};

int halfHeightOf(PaddleSize size)
{
    constexpr std::array halfHeights{900, 600, 1300, 1900};
    return halfHeights[static_cast<std::size_t>(size)];
}

int arcadeSpeed(int rally)
{
    return rally >= 12 ? Court::topSpeed : rally >= 4 ? 80 : Court::serveSpeed;
}

} // namespace

Court::Court(const Options& options, int seats)
    : m_rebound(options.rebound), m_seats(seats), m_paddles{{{.halfHeight = halfHeightOf(options.paddles[leftSeat])},
                                                             {.halfHeight = halfHeightOf(options.paddles[rightSeat])}}}
{
}

std::optional<int> Court::missedBy() const
{
    const int seat = m_ball.approachedSeat();
    return depthFrom(seat) < -ballRadius ? std::optional(seat) : std::nullopt;
}

void Court::serve(const Ball& ball)
{
    m_ball = ball;
    m_rally = 0;
}

void Court::movePaddle(int seat, int strides)
{
    Paddle& paddle = m_paddles[seat];
    int highest = paddle.halfHeight;
    int lowest = courtHeight - paddle.halfHeight;
    if (isInLaneOf(seat) && m_ball.y < paddle.y)
        highest = m_ball.y + ballRadius + paddle.halfHeight;
    else if (isInLaneOf(seat))
        lowest = m_ball.y - ballRadius - paddle.halfHeight;
    paddle.y = std::clamp(paddle.y + strides * stride, highest, lowest);
}

Contacts Court::moveBall()
{
    // One axis after the other, each swept: whatever its speed, the ball passes through nothing.
    Contacts contacts;
    moveAcross(contacts);
    moveUpOrDown(contacts);
    return contacts;
}

bool Court::isInLaneOf(int seat) const
{
    return seat < m_seats && depthFrom(seat) < faceDepth && depthFrom(seat) > backDepth;
}

void Court::moveAcross(Contacts& contacts)
{
    const int seat = m_ball.approachedSeat();
    const bool isWall = seat >= m_seats;
    const Paddle& paddle = m_paddles[seat];
    const bool isCovered = isWall || std::abs(m_ball.y - paddle.y) < paddle.halfHeight + ballRadius;
    const int gap = depthFrom(seat) - faceDepth;
    if (!isCovered || gap < 0 || gap >= std::abs(m_ball.vx)) {
        m_ball.x += m_ball.vx;
        return;
    }
    m_ball.x += seat == leftSeat ? -gap : gap;
    if (isWall) {
        m_ball.vx = -m_ball.vx;
        contacts.wall = true;
    } else {
        returnBall(seat, contacts);
    }
}

void Court::moveUpOrDown(Contacts& contacts)
{
    const int down = m_ball.vy > 0 ? 1 : -1;
    int limit = down > 0 ? courtHeight - ballRadius : ballRadius;
    const int seat = m_ball.x < courtWidth / 2 ? leftSeat : rightSeat;
    const Paddle& paddle = m_paddles[seat];
    const bool nearsPaddleEnd = isInLaneOf(seat) && (paddle.y - m_ball.y) * down > 0;
    if (nearsPaddleEnd)
        limit = paddle.y - down * (paddle.halfHeight + ballRadius);

    if ((limit - m_ball.y) * down >= std::abs(m_ball.vy)) {
        m_ball.y += m_ball.vy;
        return;
    }
    m_ball.y = limit;
    m_ball.vy = -m_ball.vy;
    if (!nearsPaddleEnd)
        contacts.wall = true;
    else if (m_ball.approachedSeat() == seat)
        returnBall(seat, contacts);
}

void Court::returnBall(int seat, Contacts& contacts)
{
    contacts.paddle = seat;
    ++m_rally;
    m_ball.vx = -m_ball.vx;
    if (m_rebound == Rebound::Classic)
        return;
    const Paddle& paddle = m_paddles[seat];
    const int zones = static_cast<int>(zoneSlopes.size());
    const int zone = std::clamp((m_ball.y - paddle.top()) * zones / (2 * paddle.halfHeight), 0, zones - 1);
    const int speed = arcadeSpeed(m_rally);
    m_ball.vx = seat == leftSeat ? speed : -speed;
    m_ball.vy = speed * zoneSlopes[zone] / 100;
}

} // namespace recre::pong
