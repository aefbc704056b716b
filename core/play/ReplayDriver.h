#pragma once

#include "core/play/Driver.h"
#include "core/play/FrameTimer.h"
#include "core/play/GameModel.h"

#include <QTimer>

namespace recre {

/// The Driver for replays: moves the cursor through a record, at the pace of the game.
class ReplayDriver : public Driver {
    Q_OBJECT

public:
    explicit ReplayDriver(GameModel& model, QObject* parent = nullptr);

    void setActive(bool active) override;
    void setRefreshRate(double hertz) override { m_frameTimer.setRefreshRate(hertz); }
    FrameTimer& frameTimer() { return m_frameTimer; }

    bool isPlaying() const { return m_frameTimer.isRunning(); }
    /// Playing from the end starts over.
    void setPlaying(bool playing);
    void setSpeed(double factor) { m_speed = factor; }
    /// Moves the cursor. A long seek is split into steps, between which events are handled.
    void seek(int cursor);
    /// The cursor, or its target during a long seek.
    int position() const { return m_seeking.isActive() ? m_target : m_model.cursor(); }
    /// Advances the replay by `elapsed`. Called by the FrameTimer once a frame.
    void advance(std::chrono::nanoseconds elapsed);

private:
    GameModel& m_model;
    FrameTimer m_frameTimer;
    QTimer m_seeking;
    int m_target = 0;
    double m_speed = 1;
    std::chrono::duration<double> m_sinceMove{0};
};

} // namespace recre
