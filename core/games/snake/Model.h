#pragma once

#include "core/games/snake/Match.h"
#include "core/games/snake/bot/Bot.h"
#include "core/play/TickModel.h"

namespace recre::snake {

/// A game of Snake in progress: advances a Match by one step for each move, and signals the changes to the scene.
class Model : public TickModel {
    Q_OBJECT

public:
    Model(const Game& game, const Setup& setup);

    const Options& options() const { return m_options; }
    const Match& match() const { return m_match; }
    const World& world() const { return m_match.world(); }

    Input botInput(int seat, BotLevel level) override;
    bool needsCountdown() const override { return !m_match.isSolo() && world().steps() == 0; }
    bool isOver() const override { return m_match.isOver(); }
    std::optional<int> winner() const override { return m_match.winner(); }
    std::vector<int> scores() const override;
    QStringList rows() const override { return m_match.rows(); }
    Performance performance(int seat) const override;
    std::optional<StarScale> starScale() const override;
    std::chrono::nanoseconds moveDuration() const override;

signals:
    void stepped(const recre::snake::StepReport& report);
    void roundStarted();

protected:
    void reset() override;
    bool apply(Move move) override;

private:
    Match startMatch() const;

    Options m_options;
    Match m_match;
    std::array<std::optional<Bot>, maxSeats> m_bots;
};

} // namespace recre::snake
