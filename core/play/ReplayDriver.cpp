#include "core/play/ReplayDriver.h"

namespace recre {

ReplayDriver::ReplayDriver(GameModel& model, QObject* parent) : Driver(parent), m_model(model)
{
    connect(&m_frameTimer, &FrameTimer::beat, this, &ReplayDriver::advance);
    m_seeking.setSingleShot(true);
    connect(&m_seeking, &QTimer::timeout, this, [this] { seek(m_target); });
}

void ReplayDriver::setActive(bool active)
{
    if (!active)
        setPlaying(false);
}

void ReplayDriver::setPlaying(bool playing)
{
    if (playing && !m_model.canRedo())
        seek(0);
    m_frameTimer.setRunning(playing);
    emit stateChanged();
}

void ReplayDriver::seek(int cursor)
{
    constexpr std::chrono::milliseconds longestStep{200};
    m_target = std::clamp(cursor, 0, m_model.moveCount());
    // Started first, so that position() is right in the slots that this step triggers.
    m_seeking.start(0);
    m_model.seek(m_target, QDeadlineTimer(longestStep));
    if (m_model.cursor() == m_target)
        m_seeking.stop();
    m_sinceMove = {};
}

void ReplayDriver::advance(std::chrono::nanoseconds elapsed)
{
    if (!isPlaying() || m_seeking.isActive())
        return;
    m_sinceMove += elapsed * m_speed;
    while (m_model.canRedo() && m_sinceMove >= m_model.moveDuration()) {
        m_sinceMove -= m_model.moveDuration();
        m_model.replayNext();
    }
    emit frameDue(m_model.canRedo() ? m_sinceMove / m_model.moveDuration() : 1.0);
    if (!m_model.canRedo())
        setPlaying(false);
}

} // namespace recre
