#include "core/games/snake/Model.h"

#include "core/games/snake/TurnQueue.h"

#include <limits>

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
    return {outcome, world().steps(), scale ? std::optional(scale->reachableStars()) : std::nullopt};
}

std::optional<StarScale> Model::starScale() const
{
    const auto par = m_options.level.par;
    if (!m_match.isSolo() || !m_options.level.goal || !par)
        return std::nullopt;
    const auto share = [&par](qint64 percent) {
        return static_cast<int>(std::min<qint64>(*par * percent / 100, std::numeric_limits<int>::max()));
    };
    // The limits are higher in gentle mode, as steps are counted while a stopped snake waits for its player.
    return StarScale{.forThree = share(m_options.gentle ? 600 : 100),
                     .forTwo = share(m_options.gentle ? 1200 : 150),
                     .bestPossibleScore = world().steps() + (isOver() ? 0 : 1),
                     .isCapped = record().assisted};
}

std::chrono::nanoseconds Model::moveDuration() const
{
    constexpr std::chrono::seconds betweenRounds{2};
    // Indexed by Speed.
    constexpr std::array percents{100, 140, 70};
    const std::chrono::nanoseconds delay = world().delay();
    return world().isOver() ? betweenRounds : delay * percents[static_cast<std::size_t>(m_options.speed)] / 100;
}

void Model::reset()
{
    m_match = startMatch();
    m_bots = {};
}

Match Model::startMatch() const
{
    return Match(m_options, setup().seatCount(), Random(setup().seed),
                 setup().rules == 1 ? FoodExpiryMode::AllAtOnce : FoodExpiryMode::Staggered);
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
