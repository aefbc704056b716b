#pragma once

#include "app/kit/sound/Sound.h"

#include <vector>

namespace recre::sound {

constexpr int sampleRate = 48000;
/// The number of notes of the scale by which a sound can be raised: an octave.
constexpr int highestStep = 7;

/// Mono samples, from -1 to 1.
using Samples = std::vector<float>;

/// Generates a sound's samples, `step` notes higher than usual. They start and end at zero, so that mixing them makes
/// no click.
Samples synthesise(Sound sound, int step = 0);

} // namespace recre::sound
