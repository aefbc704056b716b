#include "core/play/ReplayDriver.h"

namespace recre {

ReplayDriver::ReplayDriver(GameModel& model, QObject* parent) : Driver(parent), m_model(model)
{
    connect(&m_metronome, &Metronome::beat, this, &ReplayDriver::advance);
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
    m_metronome.setRunning(playing);
    emit stateChanged();
}

void ReplayDriver::seek(int cursor)
{
    m_model.seek(cursor);
    m_sinceMove = {};
}

void ReplayDriver::advance(std::chrono::nanoseconds elapsed)
{
    if (!isPlaying())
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
