#include "app/kit/sound/Synthesis.h"

#include <QtGlobal>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace recre::sound {
namespace {

/// One sine component of an instrument's sound, relative to its fundamental.
struct Partial {
    double frequency = 1;
    double level = 0;
    double duration = 1;
};

struct Instrument {
    std::array<Partial, 3> partials;
    double attackSeconds = 0.003;
};

constexpr Instrument marimba{{{{1, 1, 1}, {4, 0.22, 0.3}, {9.2, 0.03, 0.12}}}};
constexpr Instrument woodblock{{{{1, 1, 1}, {1.58, 0.45, 0.6}, {2.71, 0.2, 0.35}}}, 0.0015};
constexpr Instrument bell{{{{1, 1, 1}, {2, 0.25, 0.7}, {2.76, 0.12, 0.4}}}};
/// The overtones of `felt` keep low notes audible on a laptop's speakers.
constexpr Instrument felt{{{{1, 1, 1}, {2, 0.4, 0.8}, {3, 0.15, 0.5}}}, 0.008};
constexpr Instrument horn{{{{1, 1, 1}, {2, 0.6, 1}, {3, 0.4, 0.9}}}, 0.015};

/// A pitch in semitones from the A at 440 Hz. The tunes keep to C major, so that they agree when they overlap.
enum class Pitch : std::int8_t {
    G3 = -14,
    C4 = -9,
    D4 = -7,
    E4 = -5,
    G4 = -2,
    A4 = 0,
    C5 = 3,
    D5 = 5,
    E5 = 7,
    G5 = 10,
    A5 = 12,
    C6 = 15,
    D6 = 17,
    E6 = 19,
    G6 = 22,
};

struct Note {
    Pitch pitch = Pitch::A4;
    int startMs = 0;
    int lengthMs = 0;
    /// How many semitones the pitch slides from start to end.
    double slide = 0;
};

struct Tune {
    Instrument instrument;
    /// The peak amplitude. Sounds heard at every move are the quietest.
    double peak = 0;
    std::vector<Note> notes;
};

Tune winTuneOf(Sound sound)
{
    using enum Pitch;
    switch (sound) {
    case Sound::ProximityWin:
        return {bell,
                0.36,
                {{C5, 0, 300},
                 {D5, 70, 300},
                 {E5, 140, 300},
                 {G5, 210, 300},
                 {A5, 280, 300},
                 {C6, 380, 650},
                 {E6, 380, 650}}};
    case Sound::MemoryWin:
        return {
            bell, 0.36, {{E5, 0, 200}, {E5, 110, 200}, {G5, 260, 200}, {G5, 370, 200}, {C6, 520, 550}, {E5, 520, 550}}};
    case Sound::MorpionWin:
        return {marimba,
                0.38,
                {{G4, 0, 250}, {C5, 130, 250}, {E5, 260, 250}, {G5, 420, 180, 5}, {C6, 560, 520}, {C5, 560, 520}}};
    case Sound::SnakeWin:
        return {
            felt,
            0.38,
            {{C5, 0, 170, 4}, {D5, 140, 170, 5}, {E5, 280, 170, 5}, {G5, 420, 170, 5}, {C6, 560, 520}, {G4, 560, 520}}};
    case Sound::PongWin:
        return {marimba,
                0.38,
                {{C5, 0, 140},
                 {C6, 170, 140},
                 {E5, 310, 140},
                 {C6, 420, 140},
                 {G5, 500, 140},
                 {E6, 580, 500},
                 {C5, 580, 500}}};
    case Sound::TaquinWin:
        return {marimba,
                0.38,
                {{E5, 0, 220},
                 {C5, 120, 220},
                 {G5, 240, 220},
                 {D5, 360, 220},
                 {C5, 520, 560},
                 {E5, 520, 560},
                 {G5, 520, 560},
                 {C6, 520, 560}}};
    case Sound::QuizWin:
        return {bell,
                0.36,
                {{G4, 0, 200}, {D5, 120, 240, 2}, {G5, 340, 200}, {A5, 440, 200}, {C6, 540, 540}, {E5, 540, 540}}};
    default:
        return {marimba, 0.38, {{C5, 0, 300}, {E5, 110, 300}, {G5, 220, 300}, {C6, 360, 700}, {E5, 360, 700}}};
    }
}

Tune tuneOf(Sound sound)
{
    using enum Pitch;
    switch (sound) {
    case Sound::Flip:
        return {woodblock, 0.22, {{E5, 0, 70}, {A5, 35, 80}}};
    case Sound::Card:
        return {felt, 0.22, {{G4, 0, 100, 9}}};
    case Sound::Pair:
        return {bell, 0.30, {{G5, 0, 260}, {C6, 90, 420}}};
    case Sound::Miss:
        return {felt, 0.22, {{E4, 0, 160}, {D4, 110, 220}}};
    case Sound::Cross:
        return {woodblock, 0.26, {{D5, 0, 80}, {D5, 70, 100}}};
    case Sound::Nought:
        return {marimba, 0.28, {{G4, 0, 240}}};
    case Sound::Eat:
        return {marimba, 0.26, {{C5, 0, 130, 12}}};
    case Sound::Bonus:
        return {bell, 0.28, {{G5, 0, 180}, {C6, 55, 180}, {E6, 110, 200}, {G6, 165, 320}}};
    case Sound::Bump:
        return {felt, 0.40, {{G3, 0, 260, -9}}};
    case Sound::Wall:
        return {woodblock, 0.24, {{E4, 0, 90}}};
    case Sound::Paddle:
        return {woodblock, 0.32, {{A4, 0, 110}}};
    case Sound::Point:
        return {marimba, 0.32, {{E5, 0, 200}, {A5, 100, 340}}};
    case Sound::Countdown:
        return {bell, 0.22, {{C5, 0, 240}}};
    case Sound::Go:
        return {bell, 0.30, {{C6, 0, 500}, {C5, 0, 500}}};
    case Sound::Hint:
        return {bell, 0.18, {{D6, 0, 200}, {D6, 150, 200}, {D6, 300, 380}}};
    case Sound::Win:
    case Sound::ProximityWin:
    case Sound::MemoryWin:
    case Sound::MorpionWin:
    case Sound::SnakeWin:
    case Sound::PongWin:
    case Sound::TaquinWin:
    case Sound::QuizWin:
        return winTuneOf(sound);
    case Sound::Fanfare:
        return {horn,
                0.40,
                {{G4, 0, 140},
                 {G4, 90, 140},
                 {G4, 180, 140},
                 {C5, 270, 260},
                 {E5, 450, 150},
                 {G5, 560, 620},
                 {E5, 560, 620},
                 {C4, 560, 620}}};
    case Sound::Treasure:
        return {
            bell, 0.30, {{C6, 0, 200}, {G6, 60, 200}, {E6, 120, 200}, {G6, 180, 200}, {C6, 260, 600}, {G6, 260, 600}}};
    case Sound::Draw:
        return {marimba, 0.30, {{D5, 0, 300}, {A4, 150, 300}, {D5, 300, 500}}};
    case Sound::Lose:
        return {felt, 0.28, {{G4, 0, 320}, {E4, 180, 320}, {C4, 360, 600}}};
    }
    Q_UNREACHABLE();
}

/// Smoothstep: rises from 0 to 1, with a zero slope at both ends.
double ease(double progress)
{
    const double x = std::clamp(progress, 0.0, 1.0);
    return x * x * (3 - 2 * x);
}

int samplesIn(int milliseconds)
{
    return milliseconds * (sampleRate / 1000);
}

void addPartial(Samples& samples, const Note& note, const Partial& partial, double attackSeconds)
{
    constexpr double damping = 4;
    constexpr double releasedPart = 0.3;
    const int start = samplesIn(note.startMs);
    const int length = static_cast<int>(samplesIn(note.lengthMs) * partial.duration);
    samples.resize(std::max<std::size_t>(samples.size(), start + length + 1));

    const double hertz = 440 * std::exp2(static_cast<int>(note.pitch) / 12.0) * partial.frequency;
    const double slide = std::exp2(note.slide / 12 / samplesIn(note.lengthMs));
    double step = 2 * std::numbers::pi * hertz / sampleRate;
    double phase = 0;
    for (int i = 0; i < length; ++i) {
        const double progress = static_cast<double>(i) / length;
        const double envelope = ease(i / (attackSeconds * sampleRate)) * std::exp(-damping * progress) *
                                ease((1 - progress) / releasedPart);
        samples[start + i] += static_cast<float>(partial.level * envelope * std::sin(phase));
        phase += step;
        step *= slide;
    }
}

} // namespace

Samples synthesise(Sound sound, int step)
{
    constexpr std::array<int, highestStep + 1> majorScale{0, 2, 4, 5, 7, 9, 11, 12};
    const double transposition = std::exp2(majorScale.at(step) / 12.0);
    Tune tune = tuneOf(sound);
    for (Partial& partial : tune.instrument.partials)
        partial.frequency *= transposition;
    Samples samples;
    for (const Note& note : tune.notes) {
        for (const Partial& partial : tune.instrument.partials)
            addPartial(samples, note, partial, tune.instrument.attackSeconds);
    }
    const auto [lowest, highest] = std::ranges::minmax(samples);
    const float gain = static_cast<float>(tune.peak) / std::max(-lowest, highest);
    for (float& sample : samples)
        sample *= gain;
    return samples;
}

} // namespace recre::sound
