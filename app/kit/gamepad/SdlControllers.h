#pragma once

#include "app/kit/input/Intent.h"

#include <QObject>

namespace recre {

/// Wraps SDL2's game controller interface for Gamepads. Without SDL2 there are no gamepads.
class SdlControllers : public QObject {
    Q_OBJECT

public:
    /// The positions of the left stick and the directional pad. Each coordinate is between -1 and 1.
    struct Axes {
        QPointF stick;
        QPointF cross;
    };

    SdlControllers() = default;
    ~SdlControllers() override;
    Q_DISABLE_COPY_MOVE(SdlControllers)

    /// Emits signals for the events since the last call. The first call loads SDL.
    void update();
    bool isPlugged(Pad pad) const { return m_padSlots[pad].instance.has_value(); }
    Axes axesOf(Pad pad) const;

signals:
    void plugChanged(recre::Pad pad, bool plugged);
    /// A joystick was plugged in whose buttons SDL does not know.
    void unknownPadPlugged(const QString& name);
    void pressed(recre::Pad pad, recre::Intent::Action action);

private:
    struct PadSlot {
        /// SDL's instance id, which is new each time the pad is plugged in.
        std::optional<qint32> instance;
        /// The model, and the serial number if available, of the last pad with this number.
        QByteArray identity;
    };

    bool start();
    void plug(int device);
    std::optional<Pad> padOf(qint32 instance) const;

    bool m_isStarted = false;
    ByPad<PadSlot> m_padSlots;
};

} // namespace recre
