#pragma once

#include "app/kit/sound/Mixer.h"

#include <condition_variable>

namespace recre::sound {

/// Plays sounds from a worker thread, which exists, with the device open, only while there are sounds to play:
/// an open device wakes the processor hundreds of times a second.
class AudioThread {
public:
    /// Longer than any sound.
    static constexpr std::chrono::seconds idleTime{3};
    static constexpr std::chrono::milliseconds longestWait{400};

    /// Never destroyed, because a frozen device may hold the worker past the end of main().
    static AudioThread& instance();

    /// Returns at once.
    void play(Sound sound, double gain, double pan);

private:
    struct Request {
        Sound sound;
        Cue cue;
    };

    AudioThread() = default;

    void work();
    void playUntilIdle();
    /// Empty after `idleTime` without any.
    std::vector<Request> awaitRequests();

    std::mutex m_mutex;
    std::condition_variable m_requested;
    std::vector<Request> m_requests;
    bool m_isWorking = false;
};

} // namespace recre::sound
