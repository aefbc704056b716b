#pragma once

#include "core/games/pong/Bonuses.h"

namespace recre::pong {

/// Something that happened to a ball during a tick.
struct BallEvent {
    enum class Kind : std::uint8_t {
        /// A bounce off a side of the court, or off a paddle that does not return the ball.
        Wall,
        Return,
        /// A bounce off the obstacle `index`.
        Obstacle,
        /// The ball has come out of the portal `index`.
        Portal,
        /// The seat's shield has saved the ball.
        Shield,
        Bonus,
        Miss
    };

    Kind kind = Kind::Wall;
    /// The ball just after the event.
    Ball ball;
    /// The axis along which the ball bounced.
    Axis axis = Axis::X;
    /// The seat that returned, saved or missed the ball, or won `token`.
    int seat = 0;
    int index = 0;
    BonusToken token;
};

using Events = std::vector<BallEvent>;

} // namespace recre::pong
