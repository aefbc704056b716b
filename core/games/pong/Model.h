#pragma once

#include "core/games/pong/CourtText.h"
#include "core/games/pong/bot/Bot.h"
#include "core/play/TickModel.h"

namespace recre::pong {

/// A game of Pong in progress: advances a Match by one tick for each move, and signals its events to the scene.
class Model : public TickModel {
    Q_OBJECT

public:
    Model(const Game& game, const Setup& setup);

    const Options& options() const { return m_options; }
    const Match& match() const { return m_match; }
    /// Whether every person has lost their last life, and computers play on.
    bool isLeftToComputers() const;
    /// Whether the computers play out the match at once, so that nobody waits for its end.
    bool isFastForwarded() const { return m_ticksWithoutPeople > Match::serveTicks && !isOver(); }

    Input botInput(int seat, BotLevel level) override;
    bool isOver() const override { return m_match.isOver(); }
    std::optional<int> winner() const override { return m_match.winner(); }
    std::vector<int> scores() const override { return m_match.scores(); }
    std::vector<int> rankingScores() const override { return m_match.rankingScores(); }
    QStringList rows() const override { return rowsOf(m_match.court()); }
    Performance performance(int seat) const override;
    std::optional<StarScale> starScale() const override;
    std::chrono::nanoseconds moveDuration() const override;

signals:
    void happened(const recre::pong::BallEvent& event);

protected:
    void reset() override;
    bool apply(Move move) override;

private:
    Match startMatch() const { return Match(m_options, setup().seatCount(), Random(setup().seed)); }

    Options m_options;
    Match m_match;
    int m_ticksWithoutPeople = 0;
    std::array<std::optional<Bot>, maxSeats> m_bots;
};

} // namespace recre::pong
