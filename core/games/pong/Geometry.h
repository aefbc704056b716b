#pragma once

#include "core/play/Grid.h"

// Lengths are in whole court units and speeds in units a tick, so that a match is the same on every machine.
namespace recre::pong {

inline constexpr int ticksPerSecond = 120;
/// The size of the court for one or two seats, and the side of the square one for three or four.
inline constexpr int courtWidth = 15000;
inline constexpr int courtHeight = 10000;
inline constexpr int squareSide = 11000;
/// Half the side of the square as which the ball collides.
inline constexpr int ballRadius = 150;
inline constexpr int paddleThickness = 240;
/// The distance from a seat's side of the court to the side of its paddle that faces the middle.
inline constexpr int paddleFace = 800;
/// The unit of paddle movement. A seat's input is the number of strides that its paddle moves down, or right, in a
/// tick.
inline constexpr int stride = 10;
inline constexpr int maxStrides = 9;
/// The steepest that a ball is sent, in percent.
inline constexpr int steepestSlope = 135;

/// A seat's number also names its side of the court, whether or not anybody sits there.
inline constexpr int leftSeat = 0;
inline constexpr int rightSeat = 1;
inline constexpr int topSeat = 2;
inline constexpr int bottomSeat = 3;

enum class Axis : std::uint8_t { X, Y };

constexpr Axis otherAxis(Axis axis)
{
    return axis == Axis::X ? Axis::Y : Axis::X;
}

constexpr int along(Axis axis, Cell point)
{
    return axis == Axis::X ? point.x : point.y;
}

/// The point that is at `first` on `axis`, and at `second` on the other.
constexpr Cell pointOn(Axis axis, int first, int second)
{
    return axis == Axis::X ? Cell{first, second} : Cell{second, first};
}

/// The axis along which a ball comes to that seat.
constexpr Axis shotAxisOf(int seat)
{
    return seat < topSeat ? Axis::X : Axis::Y;
}

/// The axis along which that seat's paddle moves.
constexpr Axis laneAxisOf(int seat)
{
    return otherAxis(shotAxisOf(seat));
}

/// The sign of a speed towards that seat.
constexpr int wayTo(int seat)
{
    return seat % 2 == 0 ? -1 : 1;
}

constexpr int oppositeSeat(int seat)
{
    return seat - wayTo(seat);
}

/// A rectangle, by its middle and half its sides.
struct CentredRect {
    Cell centre;
    Cell half;

    friend constexpr bool operator==(const CentredRect&, const CentredRect&) = default;

    constexpr int low(Axis axis) const { return along(axis, centre - half); }
    constexpr int high(Axis axis) const { return along(axis, centre + half); }
    /// Boxes that only touch do not overlap.
    constexpr bool overlapsOn(Axis axis, const CentredRect& other) const
    {
        return low(axis) < other.high(axis) && other.low(axis) < high(axis);
    }
    constexpr bool overlaps(const CentredRect& other) const
    {
        return overlapsOn(Axis::X, other) && overlapsOn(Axis::Y, other);
    }

    /// How far this box can move along `axis`, in the sense of `way`, before it touches `other`. Empty if it never
    /// does.
    constexpr std::optional<int> gapTo(const CentredRect& other, Axis axis, int way) const
    {
        const int gap = way > 0 ? other.low(axis) - high(axis) : low(axis) - other.high(axis);
        return gap >= 0 && overlapsOn(otherAxis(axis), other) ? std::optional(gap) : std::nullopt;
    }
};

struct Paddle {
    /// The position of the paddle's middle, along its lane.
    int middle = 0;
    /// 0 for a paddle that is not in play.
    int halfLength = 0;

    int start() const { return middle - halfLength; }
    int end() const { return middle + halfLength; }
};

} // namespace recre::pong
