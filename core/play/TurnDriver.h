#pragma once

#include "core/play/BotRunner.h"
#include "core/play/Driver.h"

namespace recre {

/// Waits for a person's move, or has the computer think in a worker.
class TurnDriver : public Driver {
    Q_OBJECT

public:
    explicit TurnDriver(TurnModel& model, QObject* parent = nullptr);

    void setActive(bool active) override;

    bool awaitsPerson() const;
    /// A person's click. It does nothing during the computer's turn.
    bool submit(Cell cell);

    /// The expert takes over the person's seat until the end, an undo, or being told to stop. This counts as a hint.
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
