#include "core/games/snake/Match.h"

#include "core/games/snake/level/Starts.h"
#include "core/play/UserError.h"

#include <QCoreApplication>

namespace recre::snake {
namespace {

Level seated(const Level& base, int seats, Random random)
{
    Level level = withSnakes(base, seats);
    if (seats > 1) {
        level.goal = level.goal.value_or(Match::defaultGoal);
        random.shuffle(level.snakes);
    }
    return level;
}

} // namespace

Match::Match(const Options& options, int seats, Random random, FoodExpiryMode turnover)
    : m_level(seated(options.level, seats, random)), m_gentle(options.gentle), m_boosts(options.boosts),
      m_turnover(turnover), m_roundsToWin(options.rounds), m_random(random), m_roundsWon(seats), m_world(startRound())
{
    m_boosts.check(seats);
    // Every round would be drawn before its first step.
    if (!isSolo() && m_world.isFull())
        throw UserError(QCoreApplication::translate("Match", "les serpents ne laissent aucune case libre"));
}

bool Match::isOver() const
{
    return m_world.isOver() &&
           (isSolo() || std::ranges::max(m_roundsWon) == m_roundsToWin || m_drawsInARow == maxDraws);
}

QStringList Match::rows() const
{
    const GridSize size = m_world.size();
    QStringList rows(size.height);
    for (const Cell cell : size.cells()) {
        constexpr std::array grounds{'.', '#', '~', '%'};
        const char ground = grounds[static_cast<std::size_t>(m_world.terrain()[cell])];
        rows[cell.y] += m_world.hasBodyAt(cell) ? 'o' : m_world.foodAt(cell) ? '*' : ground;
    }
    for (const Snake& snake : m_world.snakes())
        rows[snake.head().y][snake.head().x] = QChar('@');
    return rows;
}

std::optional<StepReport> Match::step(const Turns& turns)
{
    if (m_world.isOver()) {
        m_world = startRound();
        return std::nullopt;
    }
    StepReport report = m_world.step(turns);
    if (const auto winner = m_world.winner())
        ++m_roundsWon[*winner];
    if (m_world.isOver())
        m_drawsInARow = m_world.winner() ? 0 : m_drawsInARow + 1;
    return report;
}

World Match::startRound()
{
    // The seats take each starting place in turn, in case one is better.
    ++m_round;
    std::ranges::rotate(m_level.snakes, m_level.snakes.begin() + 1);
    return World(m_level, m_random.fork(), m_gentle, m_turnover, m_boosts);
}

} // namespace recre::snake
