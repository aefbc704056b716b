#include "core/play/FrameTimer.h"

namespace recre {

FrameTimer::FrameTimer(QObject* parent) : QObject(parent)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    setRefreshRate(60);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const std::chrono::nanoseconds now(m_clock.nsecsElapsed());
        emit beat(std::min<std::chrono::nanoseconds>(now - std::exchange(m_lastBeat, now), maxCatchUp));
    });
}

void FrameTimer::setRefreshRate(double hertz)
{
    m_timer.setInterval(static_cast<int>(1000 / std::clamp(hertz, 30.0, 240.0)));
}

void FrameTimer::setRunning(bool running)
{
    if (running == isRunning())
        return;
    if (running) {
        m_clock.start();
        m_lastBeat = {};
        m_timer.start();
    } else {
        m_timer.stop();
    }
}

} // namespace recre
