#pragma once

#include "core/games/pong/Arena.h"
#include "core/games/pong/BallEvent.h"

namespace recre::pong {

/// The physics of a Match: the balls, the paddles, the obstacles and the effects of bonuses. A side that has no seat in
/// play is a wall. Balls do not collide with each other.
class Court {
public:
    static constexpr int serveSpeed = 56;
    static constexpr int topSpeed = 112;
    /// With bonuses, in an arena and in the square court, paddles shorten from this return of a rally on, and are gone
    /// at twice as many.
    static constexpr int longRally = 20;

    Court(const Options& options, int seats, Random random = Random(0));

    const Arena& arena() const { return m_arena; }
    Cell size() const { return m_arena.size; }
    int seats() const { return m_seats; }
    /// Never empty once a ball has been served.
    const std::vector<Ball>& balls() const { return m_balls; }
    const Ball& ball() const { return m_balls.front(); }
    const Paddle& paddle(int seat) const { return m_paddles[seat]; }
    CentredRect paddleBox(int seat) const;
    const Bonuses& bonuses() const { return m_bonuses; }
    Bonuses& bonuses() { return m_bonuses; }
    /// Whether that side is a goal, not a wall.
    bool isGuarded(int side) const { return m_isGuarded[side]; }
    /// The distance from a side of the court to a point, and the reverse, with the point's place along that side.
    int depthOf(Cell point, int side) const;
    Cell pointAt(int side, int depth, int place) const;
    /// The distance from a side to its wall, or to the face of its paddle.
    int faceDepthOf(int side) const { return side < topSeat || m_arena.isSquare() ? paddleFace : 0; }
    /// The number of paddle hits since the serve.
    int rally() const { return m_rally; }
    bool arePaddlesShortening() const { return m_endsLongRallies && m_rally > longRally; }
    /// `speed`, lowered for the square court, where a ball has less far to go.
    int scaled(int speed) const { return m_arena.isSquare() ? speed * 3 / 4 : speed; }
    /// The seat behind which that ball has left the court.
    std::optional<int> missedBy(const Ball& ball) const;

    /// Starts a rally with this ball alone.
    void serve(const Ball& ball);
    /// Does nothing if maxBalls are in play.
    void addBall(Ball ball);
    /// Removes a ball, unless it is the last. Returns whether it did.
    bool removeBall(int id);
    /// Replaces a seat's paddle with a wall.
    void close(int seat);
    /// Moves a paddle by `strides`, and its length towards what it should be. It stops against a ball.
    void movePaddle(int seat, int strides);
    /// Moves the moving walls, which also stop against a ball, and counts down the bonuses.
    void passTick();
    Events moveBalls();

private:
    /// The first thing in a ball's way.
    struct Blocker {
        enum class Kind : std::uint8_t { None, Paddle, Side, Obstacle };

        Kind kind = Kind::None;
        int index = 0;
        int gap = 0;
    };

    /// The stretch of `axis` in which `box` can move without meeting a ball, within `margin` of the court's ends.
    std::pair<int, int> freeSpan(const CentredRect& box, Axis axis, int margin) const;
    int wantedHalfLength(int seat) const;
    /// The axis between the goals; in the square court, that along which the ball is faster.
    Axis mainAxisOf(const Ball& ball) const;
    /// The share of its speed at which the ball moves now, in percent.
    int paceOf(const Ball& ball) const;
    void bend(Ball& ball) const;
    Blocker firstBlocker(const Ball& ball, Axis axis, int distance) const;
    void sweep(Ball& ball, Axis axis, Events& events);
    void hitPaddle(Ball& ball, Axis axis, int seat, Events& events);
    void returnBall(Ball& ball, int seat);
    void crossPortals(Ball& ball, Events& events);
    void varyIfStuck(Ball& ball);

    Arena m_arena;
    Rebound m_rebound;
    bool m_hasBonuses;
    bool m_endsLongRallies;
    int m_seats;
    Random m_random;
    Bonuses m_bonuses;
    std::array<bool, maxSeats> m_isGuarded{};
    std::array<int, maxSeats> m_usualHalfLengths{};
    std::array<Paddle, maxSeats> m_paddles;
    std::vector<Ball> m_balls;
    int m_rally = 0;
};

} // namespace recre::pong
