#pragma once

#include "core/games/pong/Geometry.h"

#include <cstdlib>

namespace recre::pong {

inline constexpr int maxBalls = 4;

struct Ball {
    int x = 0;
    int y = 0;
    int vx = 0;
    int vy = 0;
    /// Tells the balls in play apart. Below maxBalls.
    int id = 0;
    /// The seat that last returned the ball.
    std::optional<int> hitter;
    /// The ticks since the serve or the last return.
    int flightTicks = 0;
    /// The strength of a curved shot, as bend() takes it.
    int curve = 0;
    /// The part of a unit of speed that bend() has yet to add.
    int drift = 0;
    bool isSmashed = false;
    /// Whether the ball has yet to leave the portal from which it came out.
    bool isInPortal = false;

    friend bool operator==(const Ball&, const Ball&) = default;

    Cell place() const { return {x, y}; }
    CentredRect box() const { return {place(), {ballRadius, ballRadius}}; }
    int place(Axis axis) const { return axis == Axis::X ? x : y; }
    int speed(Axis axis) const { return axis == Axis::X ? vx : vy; }
    void advance(Axis axis, int distance) { (axis == Axis::X ? x : y) += distance; }
    void setSpeed(Axis axis, int value) { (axis == Axis::X ? vx : vy) = value; }
    void reverse(Axis axis) { setSpeed(axis, -speed(axis)); }
    bool approaches(int seat) const { return speed(shotAxisOf(seat)) * wayTo(seat) > 0; }

    /// Turns the ball towards `axis` for one tick. `strength` is the change of its slope, in percent, over 10,000
    /// units.
    void bend(Axis axis, int strength)
    {
        constexpr int unit = 100 * 10'000;
        const int forward = std::abs(speed(otherAxis(axis)));
        const int most = std::max(forward * steepestSlope / 100, std::abs(speed(axis)));
        drift += forward * forward * strength;
        setSpeed(axis, std::clamp(speed(axis) + drift / unit, -most, most));
        drift %= unit;
    }
};

} // namespace recre::pong
