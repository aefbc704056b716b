#pragma once

#include "core/play/Driver.h"
#include "core/play/GameModel.h"
#include "core/play/Metronome.h"

namespace recre {

/// Moves the cursor through a record, at the pace of the game.
class ReplayDriver : public Driver {
    Q_OBJECT

public:
    explicit ReplayDriver(GameModel& model, QObject* parent = nullptr);

    void setActive(bool active) override;
    void setRefreshRate(double hertz) override { m_metronome.setRefreshRate(hertz); }
    Metronome& metronome() { return m_metronome; }

    bool isPlaying() const { return m_metronome.isRunning(); }
    /// Playing from the end starts over.
    void setPlaying(bool playing);
    void setSpeed(double factor) { m_speed = factor; }
    void seek(int cursor);
    /// Lets that much time pass. The metronome calls it once a frame.
    void advance(std::chrono::nanoseconds elapsed);

private:
    GameModel& m_model;
    Metronome m_metronome;
    double m_speed = 1;
    std::chrono::duration<double> m_sinceMove{0};
};

} // namespace recre
