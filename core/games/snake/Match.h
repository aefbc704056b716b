#pragma once

#include "core/games/snake/Options.h"
#include "core/games/snake/World.h"

#include <QStringList>

namespace recre::snake {

/// A game of Snake: one round alone, or as many as it takes for one of several seats to win enough of them.
class Match {
public:
    /// Ends a round between several snakes on a level with no goal, which careful players would never end.
    static constexpr int defaultGoal = 15;
    /// That many drawn rounds in a row make a drawn match: on some levels no round can be won.
    static constexpr int maxDraws = 10;

    /// Throws a UserError if the level has no room for that many snakes.
    Match(const Options& options, int seats, Random random, Turnover turnover = Turnover::Staggered);

    const World& world() const { return m_world; }
    bool isSolo() const { return m_roundsWon.size() == 1; }
    /// From 1.
    int round() const { return m_round; }
    const std::vector<int>& roundsWon() const { return m_roundsWon; }
    bool isOver() const;
    std::optional<int> winner() const { return isOver() ? m_world.winner() : std::nullopt; }
    QStringList rows() const;

    /// Between two rounds it only sets up the next one, and returns nothing.
    std::optional<StepReport> step(const Turns& turns);

private:
    World startRound();

    Level m_level;
    bool m_gentle;
    Boosts m_boosts;
    Turnover m_turnover;
    int m_roundsToWin;
    Random m_random;
    std::vector<int> m_roundsWon;
    int m_round = 0;
    int m_drawsInARow = 0;
    World m_world;
};

} // namespace recre::snake
