#pragma once

#include "core/play/Driver.h"
#include "core/play/FrameTimer.h"
#include "core/play/TickModel.h"

#include <functional>

namespace recre {

/// The Driver for real-time games: runs a TickModel at its fixed step, asking each seat for its input.
class TickDriver : public Driver {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Ready, Countdown, Running, Paused, Over };
    using InputRouter = std::function<Input(int seat)>;

    static constexpr int countdownFrom = 3;
    static constexpr std::chrono::milliseconds countdownStep{600};

    explicit TickDriver(TickModel& model, QObject* parent = nullptr);

    /// Becoming inactive pauses the game; becoming active again does not resume it.
    void setActive(bool active) override;
    void setRefreshRate(double hertz) override { m_frameTimer.setRefreshRate(hertz); }
    bool isHalted() const override { return m_state != State::Running; }
    void setControls(InputRouter controls) { m_controls = std::move(controls); }
    FrameTimer& frameTimer() { return m_frameTimer; }

    State state() const { return m_state; }
    /// The number shown during the countdown.
    int countdown() const;

    /// Starts a game that is ready, or resumes a paused one after a countdown.
    void proceed();
    void pause();
    /// Advances the game by `elapsed`. Called by the FrameTimer once a frame.
    void advance(std::chrono::nanoseconds elapsed);

private:
    void enter(State state);
    void runCountdown(std::chrono::nanoseconds elapsed);
    void runTicks(std::chrono::nanoseconds elapsed);
    Move sampleSeats();

    TickModel& m_model;
    InputRouter m_controls;
    FrameTimer m_frameTimer;
    State m_state;
    std::chrono::nanoseconds m_sinceTick;
    std::chrono::nanoseconds m_countdownLeft{0};
};

} // namespace recre
