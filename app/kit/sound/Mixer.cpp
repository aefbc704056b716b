#include "app/kit/sound/Mixer.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace recre::sound {
namespace {

constexpr float recoveryPerBlock = 0.01F;

float safeGain(std::span<const Frame> block)
{
    float peak = Mixer::ceiling;
    for (const Frame& frame : block)
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    return Mixer::ceiling / peak;
}

/// Constant-power panning, never fully in one ear, which is tiring on headphones.
Frame stereoGain(const Cue& cue)
{
    constexpr double width = 0.8;
    const double angle = (1 + width * std::clamp(cue.pan, -1.0, 1.0)) * std::numbers::pi / 4;
    const double gain = cue.gain * std::numbers::sqrt2;
    return {static_cast<float>(gain * std::cos(angle)), static_cast<float>(gain * std::sin(angle))};
}

} // namespace

void Mixer::add(std::span<const float> samples, const Cue& cue)
{
    const std::scoped_lock lock(m_mutex);
    // Cutting an older sound short to make room would click.
    if (std::ssize(m_voices) < maxVoices)
        m_voices.push_back({samples, stereoGain(cue), cue.deadline});
}

void Mixer::render(std::span<Frame> output)
{
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_voices, [now = Clock::now()](const Voice& voice) { return voice.deadline < now; });
    for (; output.size() >= blockSize; output = output.subspan(blockSize)) {
        const Block block = std::exchange(m_ahead, mixBlock());
        const float target = std::min({m_gain + recoveryPerBlock, safeGain(block), safeGain(m_ahead)});
        for (int i = 0; i < blockSize; ++i) {
            const float gain = std::lerp(m_gain, target, static_cast<float>(i) / blockSize);
            output[i] = {block[i].left * gain, block[i].right * gain};
        }
        m_gain = target;
    }
}

Mixer::Block Mixer::mixBlock()
{
    Block block{};
    for (Voice& voice : m_voices) {
        const std::size_t count = std::min(block.size(), voice.remaining.size());
        for (std::size_t i = 0; i < count; ++i) {
            block[i].left += voice.remaining[i] * voice.gain.left;
            block[i].right += voice.remaining[i] * voice.gain.right;
        }
        voice.remaining = voice.remaining.subspan(count);
        voice.deadline = Clock::time_point::max();
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.remaining.empty(); });
    return block;
}

} // namespace recre::sound
