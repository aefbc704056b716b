#include "core/games/pong/Model.h"

namespace recre::pong {

Model::Model(const Game& game, const Setup& setup)
    : TickModel(game, setup), m_options(Options::fromJson(setup.options)), m_match(startMatch())
{
    m_options.check(setup.seatCount());
}

Input Model::botInput(int seat, BotLevel level)
{
    auto& bot = m_bots[seat];
    if (!bot)
        bot.emplace(level, Random(botRandom().next() + seat).fork());
    return static_cast<Input>(bot->strides(m_match, seat));
}

bool Model::isLeftToComputers() const
{
    for (int seat = 0; seat < setup().seatCount(); ++seat) {
        if (player(seat).isPerson() && m_match.court().isGuarded(seat))
            return false;
    }
    return setup().personCount() > 0 && !isOver();
}

Performance Model::performance(int seat) const
{
    const std::vector<int>& points = m_match.scores();
    const int score = points.size() == 2 ? std::abs(points[leftSeat] - points[rightSeat]) : points[seat];
    if (score == 0 || !(m_match.isPractice() || isLoneWinner(seat)))
        return {.outcome = outcomeOf(seat)};
    const auto scale = starScale();
    return {outcomeOf(seat), score, scale ? std::optional(scale->reachableStars()) : std::nullopt};
}

std::optional<StarScale> Model::starScale() const
{
    if (m_options.shipped == 0 || setup().personCount() != 1)
        return std::nullopt;
    const int points = m_options.pointsToWin;
    return StarScale{.forThree = points * 4 / 5,
                     .forTwo = points * 2 / 5,
                     .bestPossibleScore = points - m_match.scores()[oppositeSeat(setup().firstPerson())],
                     .isCapped = record().assisted,
                     .ranking = Ranking::HighestWins};
}

std::chrono::nanoseconds Model::moveDuration() const
{
    constexpr int fastForward = 60;
    return std::chrono::nanoseconds(std::chrono::seconds(1)) / ticksPerSecond / (isFastForwarded() ? fastForward : 1);
}

void Model::reset()
{
    m_match = startMatch();
    m_ticksWithoutPeople = 0;
    m_bots = {};
}

bool Model::apply(Move move)
{
    Strides strides{};
    for (int seat = 0; seat < maxSeats; ++seat) {
        strides[seat] = static_cast<int>(move.input(seat));
        if (std::abs(strides[seat]) > (seat < setup().seatCount() ? maxStrides : 0))
            return false;
    }
    m_ticksWithoutPeople += isLeftToComputers() ? 1 : 0;
    for (const BallEvent& event : m_match.tick(strides))
        emit happened(event);
    return true;
}

} // namespace recre::pong
