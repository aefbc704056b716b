#pragma once

#include "app/kit/sound/Sound.h"

#include <QObject>

namespace recre {

/// Plays the games' sound effects. No call ever waits: without a working audio device, there is only silence.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    /// False when Récré was built without sound.
    static bool isSupported();

    explicit SoundPlayer(QObject* parent = nullptr) : QObject(parent) {}

    /// Sets the volume, from 0 to 100. Like muting, it applies from the next sound on.
    void setVolume(int percent);
    void setMuted(bool isMuted);
    /// `pan` goes from -1, left, to 1, right. `streak` counts the successes in a row before this one: each raises the
    /// pitch by a note, up to an octave.
    void play(Sound sound, double pan = 0, int streak = 0);

private:
    int m_volume = 100;
    bool m_isMuted = false;
};

} // namespace recre
