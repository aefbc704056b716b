#pragma once

#include "core/games/snake/Options.h"
#include "core/games/snake/World.h"

#include <QStringList>

namespace recre::snake {

/// The rounds of a Snake game; owned by Model. One seat plays one round; several play until one has won enough.
class Match {
public:
    /// The score that wins a multiplayer round on a level with no goal, which careful players would never end.
    static constexpr int defaultGoal = 15;
    /// How many drawn rounds in a row make a drawn match. On some levels no round can be won.
    static constexpr int maxDraws = 10;

    /// Throws a UserError if the level has no room for that many snakes.
    Match(const Options& options, int seats, Random random, FoodExpiryMode turnover = FoodExpiryMode::Staggered);

    /// Where each seat began this round.
    const std::vector<Start>& starts() const { return m_level.snakes; }
    const World& world() const { return m_world; }
    bool isSolo() const { return m_roundsWon.size() == 1; }
    /// The current round, from 1.
    int round() const { return m_round; }
    const std::vector<int>& roundsWon() const { return m_roundsWon; }
    bool isOver() const;
    std::optional<int> winner() const { return isOver() ? m_world.winner() : std::nullopt; }
    QStringList rows() const;

    /// Plays one step. Between two rounds, only sets up the next round and returns nothing.
    std::optional<StepReport> step(const Turns& turns);

private:
    World startRound();

    Level m_level;
    bool m_gentle;
    Boosts m_boosts;
    FoodExpiryMode m_turnover;
    int m_roundsToWin;
    Random m_random;
    std::vector<int> m_roundsWon;
    int m_round = 0;
    int m_drawsInARow = 0;
    World m_world;
};

} // namespace recre::snake
