#pragma once

#include "core/games/pong/Match.h"
#include "core/play/SeatType.h"

namespace recre::pong {

/// The input that moves a paddle to `y` as fast as the rules allow; 0 once there. Used by bots and by mouse control.
int stridesTowards(const Paddle& paddle, int y);

/// The computer player of one seat; owned by Model. Like a person, the bot reacts late, estimates once where the ball
/// will arrive, and errs more on a fast or bouncing ball. It moves straight to that place, so it never jitters.
class Bot {
public:
    Bot(BotLevel level, Random random) : m_level(level), m_random(random) {}

    int strides(const Match& match, int seat);

private:
    int chooseTarget(const Court& court, int seat);

    BotLevel m_level;
    Random m_random;
    /// Whether the ball was approaching at the last tick. Empty before the bot's first move.
    std::optional<bool> m_incoming;
    int m_ticksToReact = 0;
    int m_target = courtHeight / 2;
};

} // namespace recre::pong
