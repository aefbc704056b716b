#pragma once

#include "core/games/pong/Court.h"
#include "core/play/Random.h"

#include <QStringList>

namespace recre::pong {

struct TickReport {
    Contacts contacts;
    std::optional<int> missedBy;
};

/// The serves and scoring of Pong; owned by Model. One seat means practice against a wall: the score is the rally, and
/// one miss ends the match.
class Match {
public:
    /// How long the ball waits before each serve.
    static constexpr int serveTicks = ticksPerSecond * 3 / 2;

    Match(const Options& options, int seats, Random random);

    const Court& court() const { return m_court; }
    bool isPractice() const { return m_court.seats() == 1; }
    const std::vector<int>& scores() const { return m_scores; }
    int longestRally() const { return m_longestRally; }
    int ticksUntilServe() const { return m_ticksUntilServe; }
    bool isMatchPoint() const { return !m_over && !isPractice() && std::ranges::max(m_scores) == m_pointsToWin - 1; }
    bool isOver() const { return m_over; }
    std::optional<int> winner() const;
    /// The court as text: `|` for paddles, `o` for the ball.
    QStringList rows() const;

    TickReport tick(std::array<int, 2> strides);

private:
    void serveTowards(int seat);

    Court m_court;
    Rebound m_rebound;
    int m_pointsToWin;
    Random m_random;
    std::vector<int> m_scores;
    int m_longestRally = 0;
    int m_ticksUntilServe = 0;
    bool m_over = false;
};

} // namespace recre::pong
