#pragma once

#include "core/games/pong/bot/Bot.h"

#include <deque>
#include <functional>

namespace recre::pong {

/// Gives a seat's strides at each tick.
using Hand = std::function<int(const Match&, int seat)>;
using Contestant = std::function<Hand(Random)>;

inline Contestant computer(BotLevel level)
{
    return [level](Random random) -> Hand {
        return [bot = Bot(level, random)](const Match& match, int seat) mutable { return bot.strides(match, seat); };
    };
}

inline Hand still(Random /*random*/)
{
    return [](const Match&, int) { return 0; };
}

inline Hand sweeping(Random /*random*/)
{
    return [strides = maxStrides](const Match& match, int seat) mutable {
        const Paddle& paddle = match.court().paddle(seat);
        strides = paddle.top() == 0 ? maxStrides : paddle.bottom() == courtHeight ? -maxStrides : strides;
        return strides;
    };
}

/// Stays level with the ball, with no delay.
inline Hand following(Random /*random*/)
{
    return
        [](const Match& match, int seat) { return stridesTowards(match.court().paddle(seat), match.court().ball().y); };
}

/// A first game on the keyboard. The newcomer sees the ball a third of a second late, foresees no bounce, misplaces
/// each ball by up to half a paddle, and decides which key to hold only ten times a second.
inline Hand newcomer(Random random)
{
    return [random, seen = std::deque<Ball>(), slip = 0, key = 0, tick = 0](const Match& match, int seat) mutable {
        constexpr int lag = ticksPerSecond / 3;
        const Paddle& paddle = match.court().paddle(seat);
        seen.push_back(match.court().ball());
        if (seen.size() > lag)
            seen.pop_front();
        const Ball& ball = seen.front();
        if (ball.approachedSeat() != seat) {
            slip = random.between(-paddle.halfHeight, paddle.halfHeight);
            return 0;
        }
        if (++tick % (ticksPerSecond / 10) == 0) {
            const int gap = ball.y + ball.vy * lag + slip - paddle.y;
            key = std::abs(gap) < paddle.halfHeight * 2 / 3 ? 0 : gap > 0 ? maxStrides : -maxStrides;
        }
        return key;
    };
}

/// By contestant.
struct Standings {
    std::array<int, 2> wins{};
    std::array<int, 2> points{};
    std::array<int, 2> returns{};
    /// A match that outlasts an hour is given up, and has no winner.
    int longestTicks = 0;

    int returnedPercent(int who) const { return 100 * returns[who] / (returns[who] + points[1 - who]); }
};

/// The contestants change ends after each match.
inline Standings tournament(const std::array<Contestant, 2>& contestants, int matches,
                            const Options& options = {.rebound = Rebound::Arcade})
{
    Standings standings;
    Random random(1);
    for (int number = 0; number < matches; ++number) {
        const auto who = [number](int seat) { return (seat + number) % 2; };
        Match match(options, 2, random.fork());
        const std::array inputs{contestants[who(0)](random.fork()), contestants[who(1)](random.fork())};
        int ticks = 0;
        for (; !match.isOver() && ticks < 3600 * ticksPerSecond; ++ticks) {
            if (const auto seat = match.tick({inputs[0](match, 0), inputs[1](match, 1)}).contacts.paddle)
                ++standings.returns[who(*seat)];
        }
        standings.longestTicks = std::max(standings.longestTicks, ticks);
        for (const int seat : {leftSeat, rightSeat}) {
            standings.points[who(seat)] += match.scores()[seat];
            standings.wins[who(seat)] += match.winner() == seat ? 1 : 0;
        }
    }
    return standings;
}

} // namespace recre::pong
