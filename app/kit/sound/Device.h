#pragma once

#include "app/kit/sound/Mixer.h"

namespace recre::sound {

/// The default audio output, which plays a Mixer until destroyed. Opening and closing it can block for minutes when the
/// sound server is frozen, so only AudioThread does so. There may be only one at a time.
class Device {
public:
    /// False when Récré was built without SDL2.
    static bool isSupported();

    explicit Device(Mixer& mixer);
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    bool isOpen() const { return m_id != 0; }

private:
    std::uint32_t m_id = 0;
};

} // namespace recre::sound
