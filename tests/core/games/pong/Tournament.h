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

/// The seat of the first event of that kind.
inline std::optional<int> seatOf(BallEvent::Kind kind, const Events& events)
{
    const auto found = std::ranges::find(events, kind, &BallEvent::kind);
    return found == events.end() ? std::nullopt : std::optional(found->seat);
}

/// The nearest ball that is coming to that seat, or else any.
inline Ball watchedBall(const Court& court, int seat)
{
    return std::ranges::min(court.balls(), {}, [&](const Ball& ball) {
        return std::pair(!ball.approaches(seat), court.depthOf(ball.place(), seat));
    });
}

inline Hand still(Random /*random*/)
{
    return [](const Match&, int) { return 0; };
}

inline Hand sweeping(Random /*random*/)
{
    return [strides = maxStrides](const Match& match, int seat) mutable {
        const Paddle& paddle = match.court().paddle(seat);
        strides = paddle.start() == 0 ? maxStrides : paddle.end() == courtHeight ? -maxStrides : strides;
        return strides;
    };
}

/// Stays level with the ball, with no delay.
inline Hand following(Random /*random*/)
{
    return [](const Match& match, int seat) {
        return stridesTowards(match.court(), seat, watchedBall(match.court(), seat).place(laneAxisOf(seat)));
    };
}

/// A person at the keyboard, who sees the ball `lag` ticks late, foresees no bounce, misplaces each ball by up to
/// `slipPercent` of half a paddle, and decides which key to hold only every `period` ticks.
inline Hand person(Random random, int lag, int slipPercent, int period)
{
    return [=, seen = std::deque<Ball>(), slip = 0, key = 0, tick = 0](const Match& match, int seat) mutable {
        const Paddle& paddle = match.court().paddle(seat);
        seen.push_back(watchedBall(match.court(), seat));
        if (std::ssize(seen) > lag)
            seen.pop_front();
        const Ball& ball = seen.front();
        if (!ball.approaches(seat)) {
            slip = random.between(-paddle.halfLength, paddle.halfLength) * slipPercent / 100;
            return 0;
        }
        if (++tick % period == 0) {
            const int gap = ball.place(laneAxisOf(seat)) + ball.speed(laneAxisOf(seat)) * lag + slip - paddle.middle;
            key = std::abs(gap) < paddle.halfLength * 2 / 3 ? 0 : gap > 0 ? maxStrides : -maxStrides;
        }
        return key;
    };
}

/// A first game: a third of a second late, up to half a paddle off, ten decisions a second.
inline Hand newcomer(Random random)
{
    return person(random, ticksPerSecond / 3, 100, ticksPerSecond / 10);
}

/// After some games: a fifth of a second late, up to a quarter of a paddle off, fifteen decisions a second.
inline Hand practised(Random random)
{
    return person(random, ticksPerSecond / 5, 50, ticksPerSecond / 15);
}

/// By contestant.
struct Standings {
    std::array<int, maxSeats> wins{};
    std::array<int, maxSeats> points{};
    std::array<int, maxSeats> returns{};
    std::array<int, maxSeats> misses{};
    /// By seat.
    std::array<int, maxSeats> seatWins{};
    int bonuses = 0;
    /// A match that outlasts an hour is given up, and has no winner.
    int longestTicks = 0;
    qint64 totalTicks = 0;

    int returnedPercent(int who) const { return 100 * returns[who] / (returns[who] + misses[who]); }
};

/// The contestants move round one seat after each match.
inline Standings tournament(const std::vector<Contestant>& contestants, int matches,
                            const Options& options = {.rebound = Rebound::Arcade})
{
    const auto seats = static_cast<int>(contestants.size());
    Standings standings;
    Random random(1);
    for (int number = 0; number < matches; ++number) {
        const auto who = [=](int seat) { return (seat + number) % seats; };
        Match match(options, seats, random.fork());
        std::vector<Hand> hands(seats);
        for (int seat = 0; seat < seats; ++seat)
            hands[seat] = contestants[who(seat)](random.fork());
        int ticks = 0;
        for (; !match.isOver() && ticks < 3600 * ticksPerSecond; ++ticks) {
            Strides strides{};
            for (int seat = 0; seat < seats; ++seat)
                strides[seat] = hands[seat](match, seat);
            for (const BallEvent& event : match.tick(strides)) {
                standings.returns[who(event.seat)] += event.kind == BallEvent::Kind::Return ? 1 : 0;
                standings.misses[who(event.seat)] += event.kind == BallEvent::Kind::Miss ? 1 : 0;
                standings.bonuses += event.kind == BallEvent::Kind::Bonus ? 1 : 0;
            }
        }
        standings.longestTicks = std::max(standings.longestTicks, ticks);
        standings.totalTicks += ticks;
        for (int seat = 0; seat < seats; ++seat) {
            standings.points[who(seat)] += match.scores()[seat];
            standings.wins[who(seat)] += match.winner() == seat ? 1 : 0;
            standings.seatWins[seat] += match.winner() == seat ? 1 : 0;
        }
    }
    return standings;
}

} // namespace recre::pong
