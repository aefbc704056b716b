#include "app/kit/sound/SoundPlayer.h"

#include "app/kit/sound/AudioThread.h"
#include "app/kit/sound/Device.h"

#include <algorithm>

namespace recre {

bool SoundPlayer::isSupported()
{
    return sound::Device::isSupported();
}

void SoundPlayer::setVolume(int percent)
{
    m_volume = std::clamp(percent, 0, 100);
}

void SoundPlayer::setMuted(bool isMuted)
{
    m_isMuted = isMuted;
}

void SoundPlayer::play(Sound sound, double pan, int streak)
{
    if (m_isMuted || m_volume == 0 || !isSupported())
        return;
    // Squared, so that the steps of a slider sound even.
    const double level = m_volume / 100.0;
    sound::AudioThread::instance().play(sound, std::clamp(streak, 0, sound::highestStep), level * level, pan);
}

} // namespace recre
