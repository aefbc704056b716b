#pragma once

#include "app/kit/sound/Synthesis.h"

#include <array>
#include <chrono>
#include <mutex>
#include <span>

namespace recre::sound {

using Clock = std::chrono::steady_clock;

struct Frame {
    float left = 0;
    float right = 0;
};

/// How a sound is to be played.
struct Cue {
    double gain = 1;
    /// From -1, left, to 1, right.
    double pan = 0;
    /// A sound that has not started by this time is dropped: it would no longer match what is on screen.
    Clock::time_point deadline = Clock::time_point::max();
};

/// Adds sounds together, and turns the sum down smoothly before it would clip. One thread may add while another
/// renders.
class Mixer {
public:
    static constexpr int blockSize = 128;
    static constexpr int maxVoices = 32;
    static constexpr float ceiling = 0.9F;

    /// `samples` must outlive the mixer.
    void add(std::span<const float> samples, const Cue& cue);
    /// The size of `output` is a multiple of `blockSize`.
    void render(std::span<Frame> output);

private:
    using Block = std::array<Frame, blockSize>;

    struct Voice {
        std::span<const float> remaining;
        Frame gain;
        Clock::time_point deadline;
    };

    Block mixBlock();

    std::mutex m_mutex;
    std::vector<Voice> m_voices;
    /// The next block, mixed in advance so that the gain is already down when a peak arrives.
    Block m_ahead{};
    float m_gain = 1;
};

} // namespace recre::sound
