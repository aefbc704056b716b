#pragma once

#include "app/kit/sound/Sound.h"

#include <vector>

namespace recre::sound {

constexpr int sampleRate = 48000;

/// Mono samples, from -1 to 1.
using Samples = std::vector<float>;

/// Generates a sound's samples. They start and end at zero, so that mixing them makes no click.
Samples synthesise(Sound sound);

} // namespace recre::sound
