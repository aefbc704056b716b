#include "core/games/pong/Model.h"

namespace recre::pong {

Model::Model(const Game& game, const Setup& setup)
    : TickModel(game, setup), m_options(Options::fromJson(setup.options)), m_match(startMatch())
{
}

Input Model::botInput(int seat, BotLevel level)
{
    auto& bot = m_bots[seat];
    if (!bot)
        bot.emplace(level, Random(botRandom().next() + seat).fork());
    return static_cast<Input>(bot->strides(m_match, seat));
}

Performance Model::performance(int seat) const
{
    const std::vector<int>& points = m_match.scores();
    const int score = m_match.isPractice() ? points[leftSeat] : std::abs(points[leftSeat] - points[rightSeat]);
    const bool ranks = score > 0 && (m_match.isPractice() || isLoneWinner(seat));
    return {.outcome = outcomeOf(seat), .score = ranks ? std::optional(score) : std::nullopt};
}

std::chrono::nanoseconds Model::moveDuration() const
{
    return std::chrono::nanoseconds(std::chrono::seconds(1)) / ticksPerSecond;
}

void Model::reset()
{
    m_match = startMatch();
    m_bots = {};
}

bool Model::apply(Move move)
{
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (std::abs(static_cast<int>(move.input(seat))) > (seat < setup().seatCount() ? maxStrides : 0))
            return false;
    }
    const TickReport report =
        m_match.tick({static_cast<int>(move.input(leftSeat)), static_cast<int>(move.input(rightSeat))});
    if (report.contacts.wall)
        emit wallHit();
    if (report.contacts.paddle)
        emit ballReturned(*report.contacts.paddle);
    if (report.missedBy)
        emit ballMissed(*report.missedBy);
    return true;
}

} // namespace recre::pong
