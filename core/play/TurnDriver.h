#pragma once

#include "core/play/BotRunner.h"
#include "core/play/Driver.h"

namespace recre {

/// The Driver for turn-based games: waits for a person's move, or runs the bot in a worker thread.
class TurnDriver : public Driver {
    Q_OBJECT

public:
    explicit TurnDriver(TurnModel& model, QObject* parent = nullptr);

    void setActive(bool active) override;

    bool awaitsPerson() const;
    /// Plays a person's click. Does nothing during the computer's turn.
    bool submit(Move move);

    /// Lets the expert bot play the person's seat until the end, an undo, or a call with false. Counts as a hint.
    void setDemonstrating(bool demonstrating);
    bool isDemonstrating() const { return m_demonstrating; }

private:
    std::optional<BotLevel> botToMove() const;
    void startTurn();

    TurnModel& m_model;
    BotRunner m_botRunner;
    bool m_active = false;
    bool m_demonstrating = false;
};

} // namespace recre
