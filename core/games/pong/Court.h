#pragma once

#include "core/games/pong/Options.h"

#include <optional>

// Lengths are in whole court units and speeds in units a tick, so that a match is the same on every machine.
namespace recre::pong {

inline constexpr int ticksPerSecond = 120;
inline constexpr int courtWidth = 15000;
inline constexpr int courtHeight = 10000;
/// Half the side of the square as which the ball collides.
inline constexpr int ballRadius = 150;
inline constexpr int paddleThickness = 240;
/// The distance from an end of the court to the side of the paddle that faces the net.
inline constexpr int paddleFace = 800;
/// The unit of paddle movement. A seat's input is the number of strides that its paddle moves down in a tick.
inline constexpr int stride = 10;
inline constexpr int maxStrides = 9;

inline constexpr int leftSeat = 0;
inline constexpr int rightSeat = 1;

struct Ball {
    int x = 0;
    int y = 0;
    int vx = 0;
    int vy = 0;

    friend bool operator==(const Ball&, const Ball&) = default;

    int approachedSeat() const { return vx < 0 ? leftSeat : rightSeat; }
};

struct Paddle {
    /// The position of the paddle's middle.
    int y = courtHeight / 2;
    int halfHeight = 0;

    int top() const { return y - halfHeight; }
    int bottom() const { return y + halfHeight; }
};

/// What the ball touched during a tick.
struct Contacts {
    bool wall = false;
    /// The seat whose paddle returned the ball.
    std::optional<int> paddle;
};

/// The physics of a Match: the ball, the walls and the paddles. With one seat, a wall replaces the right paddle.
class Court {
public:
    static constexpr int serveSpeed = 56;
    static constexpr int topSpeed = 112;

    Court(const Options& options, int seats);

    const Ball& ball() const { return m_ball; }
    const Paddle& paddle(int seat) const { return m_paddles[seat]; }
    int seats() const { return m_seats; }
    /// The number of paddle hits since the serve.
    int rally() const { return m_rally; }
    /// The seat behind which the ball has left the court.
    std::optional<int> missedBy() const;

    void serve(const Ball& ball);
    /// Moves a paddle down by `strides`. The paddle stops against the ball rather than overlap it.
    void movePaddle(int seat, int strides);
    Contacts moveBall();

private:
    /// The distance from `seat`'s end of the court to the ball's middle.
    int depthFrom(int seat) const { return seat == leftSeat ? m_ball.x : courtWidth - m_ball.x; }
    bool isInLaneOf(int seat) const;
    void moveAcross(Contacts& contacts);
    void moveUpOrDown(Contacts& contacts);
    void returnBall(int seat, Contacts& contacts);

    Rebound m_rebound;
    int m_seats;
    std::array<Paddle, 2> m_paddles;
    Ball m_ball;
    int m_rally = 0;
};

} // namespace recre::pong
