#pragma once

#include "app/games/board/GameScene.h"
#include "core/play/TickDriver.h"

namespace recre {

/// What Snake and Pong share: keys for each seat, pause, and what to press while the game waits.
class TickScene : public GameScene {
    Q_OBJECT

public:
    Driver* takeControl() override;
    void keyboardLost() override;

    /// Null in a replay.
    TickDriver* driver() const { return m_driver; }
    /// What to press while the game waits, or the countdown.
    QString prompt() const;

protected:
    TickScene(TickModel& model, Services& services);

    /// A person's key went down or up. Not called during a pause.
    virtual void steer(int seat, Direction direction, bool pressed) = 0;
    virtual void forgetKeys() = 0;
    /// Called once a tick for each person.
    virtual Input inputOf(int seat) = 0;
    virtual QString startPrompt() const = 0;
    virtual void onStateChanged() {}

    bool isWaiting() const { return isIn(TickDriver::State::Ready) || isIn(TickDriver::State::Paused); }
    bool isIn(TickDriver::State state) const { return m_driver != nullptr && m_driver->state() == state; }

    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;

private:
    bool routeKey(const QKeyEvent& event, bool pressed);
    void togglePause();
    void onDriverChanged();

    TickModel& m_model;
    TickDriver* m_driver = nullptr;
    TickDriver::State m_lastState = TickDriver::State::Ready;
};

} // namespace recre
