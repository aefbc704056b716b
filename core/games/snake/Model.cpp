#include "core/games/snake/Model.h"

#include "core/games/snake/TurnQueue.h"

namespace recre::snake {

Model::Model(const Game& game, const Setup& setup)
    : TickModel(game, setup), m_options(Options::fromJson(setup.options)), m_match(startMatch())
{
}

Input Model::botInput(int seat, BotLevel level)
{
    const Snake& snake = world().snakes()[seat];
    if (world().isOver() || snake.crash)
        return Input::None;
    auto& bot = m_bots[seat];
    if (!bot)
        bot.emplace(level, Random(botRandom().next() + seat).fork());
    // Going straight on is always written alike, so that such runs compress.
    const Direction direction = bot->choose(world(), seat);
    return direction == snake.heading ? Input::None : toInput(direction);
}

std::vector<int> Model::scores() const
{
    return m_match.isSolo() ? std::vector{world().snakes().front().score} : m_match.roundsWon();
}

Performance Model::performance(int seat) const
{
    const Level& level = m_options.level;
    const Outcome outcome = outcomeOf(seat);
    if (!m_match.isSolo() || (level.goal && outcome != Outcome::Won))
        return {.outcome = outcome};
    if (!level.goal)
        return {.outcome = outcome, .score = scores().front() > 0 ? std::optional(scores().front()) : std::nullopt};
    const auto scale = starScale();
    return {outcome, world().steps(), scale ? std::optional(scale->withinReach()) : std::nullopt};
}

std::optional<StarScale> Model::starScale() const
{
    const auto par = m_options.level.par;
    if (!m_match.isSolo() || !m_options.level.goal || !par)
        return std::nullopt;
    return StarScale{.forThree = *par,
                     .forTwo = *par + std::min(*par / 2, std::numeric_limits<int>::max() - *par),
                     .hopedFor = world().steps() + (isOver() ? 0 : 1),
                     .isCapped = m_options.gentle || record().assisted};
}

std::chrono::nanoseconds Model::moveDuration() const
{
    constexpr std::chrono::seconds betweenRounds{2};
    return world().isOver() ? betweenRounds : world().delay();
}

void Model::reset()
{
    m_match = startMatch();
    m_bots = {};
}

Match Model::startMatch() const
{
    return Match(m_options, setup().seatCount(), Random(setup().seed),
                 setup().rules == 1 ? Turnover::AllAtOnce : Turnover::Staggered);
}

bool Model::apply(Move move)
{
    Turns turns;
    for (int seat = 0; seat < maxSeats; ++seat) {
        const Input input = move.input(seat);
        if (input < Input::None || input > (seat < setup().seatCount() ? toInput(allDirections.back()) : Input::None))
            return false;
        turns[seat] = toTurn(input);
    }
    if (const auto report = m_match.step(turns)) {
        emit stepped(*report);
    } else {
        m_bots = {};
        emit roundStarted();
    }
    return true;
}

} // namespace recre::snake
