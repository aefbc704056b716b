#include "core/games/pong/bot/Bot.h"

namespace recre::pong {
namespace {

struct Skill {
    int reactionTicks;
    /// The largest error on any ball. A fast, steep or bouncing ball adds a multiple of `error`.
    int carelessness;
    int error;
    /// How far from the paddle's middle the bot hits the ball, in percent, to send it away from the other player.
    int aim;
    bool returnsToMiddle;
};

Skill skillOf(BotLevel level)
{
    constexpr std::array<Skill, 4> skills{
        {{50, 2100, 750, 0, false}, {36, 0, 1080, 0, true}, {24, 0, 620, 35, true}, {14, 0, 370, 50, true}}};
    return skills[static_cast<std::size_t>(level)];
}

struct Arrival {
    int y;
    int bounces;
};

Arrival arrival(const Ball& ball, int seat)
{
    const int distance = (seat == leftSeat ? ball.x : courtWidth - ball.x) - paddleFace - ballRadius;
    // Compute a straight path as if there were no walls, then reflect it back into the court.
    constexpr int span = courtHeight - 2 * ballRadius;
    const int unfolded = ball.y - ballRadius + ball.vy * std::max(0, distance) / std::abs(ball.vx);
    const int folded = std::abs(unfolded) % (2 * span);
    return {ballRadius + (folded > span ? 2 * span - folded : folded),
            std::abs(unfolded) / span + (unfolded < 0 ? 1 : 0)};
}

} // namespace

int stridesTowards(const Paddle& paddle, int y)
{
    const int reachable = std::clamp(y, paddle.halfHeight, courtHeight - paddle.halfHeight);
    return std::clamp((reachable - paddle.y) / stride, -maxStrides, maxStrides);
}

int Bot::strides(const Match& match, int seat)
{
    const Court& court = match.court();
    const bool incoming = match.ticksUntilServe() == 0 && court.ball().approachedSeat() == seat;
    // In a resumed game, the bot is assumed to have seen the ball coming.
    if (const auto wasIncoming = std::exchange(m_incoming, incoming); wasIncoming.value_or(false) != incoming)
        m_ticksToReact = wasIncoming ? skillOf(m_level).reactionTicks : 1;
    if (m_ticksToReact > 0 && --m_ticksToReact == 0) {
        if (incoming)
            m_target = chooseTarget(court, seat);
        else if (skillOf(m_level).returnsToMiddle)
            m_target = courtHeight / 2;
    }
    return stridesTowards(court.paddle(seat), m_target);
}

int Bot::chooseTarget(const Court& court, int seat)
{
    const Skill skill = skillOf(m_level);
    const Ball& ball = court.ball();
    const auto [y, bounces] = arrival(ball, seat);

    // The error grows in a long rally, so that even the expert misses a ball that never speeds up.
    const int strain = 100 + 35 * bounces + 3 * std::min(court.rally(), 200);
    const int pace = std::abs(ball.vx) / 2 + std::abs(ball.vy);
    const int worst = skill.carelessness + skill.error * pace / Court::serveSpeed * strain / 150;
    const int first = m_random.between(-worst, worst);
    const int error = (first + m_random.between(-worst, worst)) * 2 / 3;

    const bool rivalIsLow = court.paddle(1 - seat).y + m_random.between(-1500, 1500) > courtHeight / 2;
    const int aim = court.paddle(seat).halfHeight * skill.aim / 100;
    return y + error + (rivalIsLow ? aim : -aim);
}

} // namespace recre::pong
