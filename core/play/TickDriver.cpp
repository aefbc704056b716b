#include "core/play/TickDriver.h"

namespace recre {

using namespace std::chrono_literals;

TickDriver::TickDriver(TickModel& model, QObject* parent)
    : Driver(parent), m_model(model), m_state(model.cursor() == 0 ? State::Ready : State::Paused),
      m_sinceTick(model.moveDuration()) // The first tick is due at once.
{
    if (model.isOver())
        m_state = State::Over;
    connect(&m_frameTimer, &FrameTimer::beat, this, &TickDriver::advance);
}

void TickDriver::setActive(bool active)
{
    if (!active)
        pause();
    else if (m_state == State::Ready && m_model.setup().personCount() == 0)
        proceed(); // With nobody at the keyboard, there is no first key to wait for.
}

int TickDriver::countdown() const
{
    return static_cast<int>((m_countdownLeft + countdownStep - 1ns) / countdownStep);
}

void TickDriver::proceed()
{
    if (m_state == State::Ready && !m_model.needsCountdown())
        enter(State::Running);
    else if (m_state == State::Ready || m_state == State::Paused)
        enter(State::Countdown);
}

void TickDriver::pause()
{
    if (m_state == State::Running || m_state == State::Countdown)
        enter(State::Paused);
}

void TickDriver::advance(std::chrono::nanoseconds elapsed)
{
    if (m_state == State::Countdown)
        runCountdown(elapsed);
    else if (m_state == State::Running)
        runTicks(elapsed);
}

void TickDriver::enter(State state)
{
    m_state = state;
    m_countdownLeft = countdownFrom * countdownStep;
    m_frameTimer.setRunning(state == State::Running || state == State::Countdown);
    emit stateChanged();
}

void TickDriver::runCountdown(std::chrono::nanoseconds elapsed)
{
    const int shown = countdown();
    m_countdownLeft -= elapsed;
    if (m_countdownLeft <= 0ns)
        enter(State::Running);
    else if (countdown() != shown)
        emit stateChanged();
}

void TickDriver::runTicks(std::chrono::nanoseconds elapsed)
{
    m_sinceTick += elapsed;
    while (m_state == State::Running && m_sinceTick >= m_model.moveDuration()) {
        m_sinceTick -= m_model.moveDuration();
        if (!m_model.play(sampleSeats()) || m_model.isOver()) {
            m_sinceTick = m_model.moveDuration();
            enter(State::Over);
        } else if (m_model.needsCountdown()) {
            m_sinceTick = m_model.moveDuration();
            enter(State::Countdown);
        }
    }
    emit frameDue(std::min(1.0, std::chrono::duration<double>(m_sinceTick) / m_model.moveDuration()));
}

Move TickDriver::sampleSeats()
{
    Move move;
    for (int seat = 0; seat < m_model.setup().seatCount(); ++seat) {
        if (const auto level = m_model.player(seat).bot)
            move.setInput(seat, m_model.botInput(seat, *level));
        else if (m_controls)
            move.setInput(seat, m_controls(seat));
    }
    return move;
}

} // namespace recre
