#pragma once

#include <QObject>

namespace recre {

/// Base class of the objects that feed moves to a GameModel: TurnDriver, TickDriver and ReplayDriver. A driver does
/// nothing until it is activated, and runs no timer while it waits.
class Driver : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// A driver is active while its game is on screen.
    virtual void setActive(bool active) = 0;
    /// Gives the screen's refresh rate to a driver that emits frameDue().
    virtual void setRefreshRate(double /*hertz*/) {}
    /// Whether the game is suspended, so that the playing time must not run.
    virtual bool isHalted() const { return false; }

signals:
    /// What the driver waits for has changed.
    void stateChanged();
    /// A frame should be drawn. `phase` is the elapsed fraction of the time until the next move, from 0 to 1.
    void frameDue(double phase);
};

} // namespace recre
