#pragma once

#include "core/games/pong/bot/Bot.h"
#include "core/play/TickModel.h"

namespace recre::pong {

/// A game of Pong in progress: advances a Match by one tick for each move, and signals hits to the scene.
class Model : public TickModel {
    Q_OBJECT

public:
    Model(const Game& game, const Setup& setup);

    const Options& options() const { return m_options; }
    const Match& match() const { return m_match; }

    Input botInput(int seat, BotLevel level) override;
    bool isOver() const override { return m_match.isOver(); }
    std::optional<int> winner() const override { return m_match.winner(); }
    std::vector<int> scores() const override { return m_match.scores(); }
    QStringList rows() const override { return m_match.rows(); }
    Performance performance(int seat) const override;
    std::chrono::nanoseconds moveDuration() const override;

signals:
    void wallHit();
    void ballReturned(int seat);
    void ballMissed(int seat);

protected:
    void reset() override;
    bool apply(Move move) override;

private:
    Match startMatch() const { return Match(m_options, setup().seatCount(), Random(setup().seed)); }

    Options m_options;
    Match m_match;
    std::array<std::optional<Bot>, 2> m_bots;
};

} // namespace recre::pong
