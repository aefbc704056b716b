#pragma once

#include "core/games/pong/Match.h"
#include "core/play/SeatType.h"

namespace recre::pong {

/// The strides that bring a paddle to `y` as fast as the rules allow, and then rest. Bots and the mouse both use it.
int stridesTowards(const Paddle& paddle, int y);

/// Plays as a person does: it reacts late, judges once where the ball will arrive, and misjudges a fast or bouncing
/// ball more. It moves straight to that place, so it never jitters.
class Bot {
public:
    Bot(BotLevel level, Random random) : m_level(level), m_random(random) {}

    int strides(const Match& match, int seat);

private:
    int judge(const Court& court, int seat);

    BotLevel m_level;
    Random m_random;
    /// Empty before its first move.
    std::optional<bool> m_incoming;
    int m_ticksToReact = 0;
    int m_target = courtHeight / 2;
};

} // namespace recre::pong
