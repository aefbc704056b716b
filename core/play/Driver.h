#pragma once

#include <QObject>

namespace recre {

/// Supplies a model with its moves. It does nothing until it is activated, and runs no timer while it waits.
class Driver : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Active while the game is on screen.
    virtual void setActive(bool active) = 0;
    /// That of the screen, for a driver that asks for frames.
    virtual void setRefreshRate(double /*hertz*/) {}
    /// Whether the game is held up, so that the playing time must not run.
    virtual bool isHalted() const { return false; }

signals:
    /// What the driver waits for has changed.
    void stateChanged();
    /// Time to draw: `phase` of the time until the next move has passed, from 0 to 1.
    void frameDue(double phase);
};

} // namespace recre
