#pragma once

#include "app/kit/sound/Mixer.h"

#include <condition_variable>

namespace recre::sound {

/// Plays sounds from a worker thread, which exists, with the device open, only while there are sounds to play:
/// an open device wakes the processor hundreds of times a second.
class AudioThread {
public:
    /// How long the device stays open after the last request. Longer than any sound.
    static constexpr std::chrono::seconds idleTime{3};
    static constexpr std::chrono::milliseconds longestWait{400};

    /// The instance is never destroyed, because a frozen device may block the worker past the end of main().
    static AudioThread& instance();

    /// Queues a sound, and returns at once.
    void play(Sound sound, int step, double gain, double pan);

private:
    struct Request {
        Sound sound;
        int step;
        Cue cue;
    };

    AudioThread() = default;

    void work();
    void playUntilIdle();
    /// Waits for requests and takes them. Returns none after `idleTime`.
    std::vector<Request> awaitRequests();

    std::mutex m_mutex;
    std::condition_variable m_requested;
    std::vector<Request> m_requests;
    bool m_isWorking = false;
};

} // namespace recre::sound
