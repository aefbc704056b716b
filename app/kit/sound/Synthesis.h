#pragma once

#include "app/kit/sound/Sound.h"

#include <vector>

namespace recre::sound {

constexpr int sampleRate = 48000;

/// One channel, from -1 to 1.
using Samples = std::vector<float>;

/// Starts and ends at zero, so that it can be added to others without a click.
Samples synthesise(Sound sound);

} // namespace recre::sound
