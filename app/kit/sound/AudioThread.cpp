#include "app/kit/sound/AudioThread.h"

#include "app/kit/sound/Device.h"

#include <map>
#include <thread>
#include <utility>

namespace recre::sound {

AudioThread& AudioThread::instance()
{
    static auto* const audioThread = new AudioThread;
    return *audioThread;
}

void AudioThread::play(Sound sound, int step, double gain, double pan)
{
    const Clock::time_point now = Clock::now();
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_requests, [now](const Request& request) { return request.cue.deadline < now; });
    m_requests.push_back({sound, step, {gain, pan, now + longestWait}});
    m_requested.notify_one();
    // Detached, and outside Qt's pool, which the application waits for at exit.
    if (!std::exchange(m_isWorking, true))
        std::thread(&AudioThread::work, this).detach();
}

void AudioThread::work()
{
    std::unique_lock lock(m_mutex);
    while (!m_requests.empty()) {
        lock.unlock();
        playUntilIdle();
        lock.lock();
    }
    m_isWorking = false;
}

void AudioThread::playUntilIdle()
{
    std::map<std::pair<Sound, int>, Samples> made;
    Mixer mixer;
    const Device device(mixer);
    for (auto requests = awaitRequests(); !requests.empty(); requests = awaitRequests()) {
        // Keep looping without a device, so that it is not opened again for every sound.
        if (!device.isOpen())
            continue;
        for (const auto& [sound, step, cue] : requests) {
            Samples& samples = made[{sound, step}];
            if (samples.empty())
                samples = synthesise(sound, step);
            mixer.add(samples, cue);
        }
    }
}

std::vector<AudioThread::Request> AudioThread::awaitRequests()
{
    std::unique_lock lock(m_mutex);
    m_requested.wait_for(lock, idleTime, [this] { return !m_requests.empty(); });
    return std::exchange(m_requests, {});
}

} // namespace recre::sound
