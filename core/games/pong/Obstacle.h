#pragma once

#include "core/games/pong/Ball.h"

namespace recre::pong {

/// Something that stands in a court, and what it does to one ball. Court decides when.
struct Obstacle {
    enum class Kind : std::uint8_t {
        Block,
        /// A disc, off which the ball leaves faster.
        Bumper,
        /// Breaks at the first hit, for the rest of the match.
        Brick,
        /// Goes up and down. `value` is its speed downwards.
        MovingWall,
        /// Lets through only a ball whose horizontal speed has the sign of `value`.
        Gate,
        /// A disc that sends the ball to the obstacle whose index is `value`.
        Portal,
        /// Bends the ball downwards, or upwards, with the strength `value`. See Ball::bend().
        Wind,
        /// A disc that bends the ball towards its middle, with the strength `value`.
        Magnet,
        /// In Sand and in Turbo, the ball moves at `value` percent of its speed.
        Sand,
        Turbo
    };

    Kind kind = Kind::Block;
    CentredRect box;
    int value = 0;
    bool isBroken = false;

    friend bool operator==(const Obstacle&, const Obstacle&) = default;

    /// Whether a ball can bounce off it.
    bool isSolid() const { return kind <= Kind::Gate && !isBroken; }
    bool isRound() const { return kind == Kind::Bumper || kind == Kind::Portal || kind == Kind::Magnet; }
    /// Whether the ball's middle is within it.
    bool holds(const Ball& ball) const;
    /// How far the ball can move along `axis` before it bounces off. Empty if it never does.
    std::optional<int> gapFrom(const Ball& ball, Axis axis) const;
    /// Bounces a ball that has just reached it along `axis`. Returns false if the ball only brushes past.
    bool bounce(Ball& ball, Axis axis);
    /// Applies a wind or a magnet for one tick.
    void bend(Ball& ball) const;
    /// The share of its speed at which it lets the ball move, in percent.
    int paceOf(const Ball& ball) const { return kind >= Kind::Sand && holds(ball) ? value : 100; }
};

} // namespace recre::pong
