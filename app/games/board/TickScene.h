#pragma once

#include "app/games/board/GameScene.h"
#include "core/play/TickDriver.h"

namespace recre {

class KeysItem;

/// Base class of the real-time scenes (Snake and Pong). It handles steering, pausing and the start prompt.
class TickScene : public GameScene {
    Q_OBJECT

public:
    Driver* takeControl() override;
    bool act(const Intent& intent) override;
    void keyboardLost() override;

    /// The driver created by takeControl(); null in a replay.
    TickDriver* driver() const { return m_driver; }
    /// The text that says what to press while the game waits, or the countdown's number.
    QString prompt() const;

protected:
    TickScene(TickModel& model, Services& services);

    /// Called when a direction is pressed or released, or a stick is tilted, except during a pause.
    virtual void steer(int seat, const Intent& intent) = 0;
    virtual void forgetKeys() = 0;
    /// The input of a seat for the next tick. Called once per tick for each person.
    virtual Input inputOf(int seat) = 0;
    virtual QString startPrompt() const = 0;
    virtual void onStateChanged() {}
    /// Puts the items in place, in the model's state.
    virtual void placeItems() = 0;
    /// The directions whose keys a small child is shown while the game waits, on a card centred on keysPlace().
    virtual std::vector<Direction> ways() const;
    virtual QPointF keysPlace(int /*seat*/) const { return visibleRect().center(); }

    bool isWaiting() const { return isIn(TickDriver::State::Ready) || isIn(TickDriver::State::Paused); }
    bool isIn(TickDriver::State state) const { return m_driver != nullptr && m_driver->state() == state; }

    void layOut() final;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;

private:
    void route(const Intent& intent);
    void togglePause();
    void onDriverChanged();
    void showKeys();

    TickModel& m_model;
    TickDriver* m_driver = nullptr;
    TickDriver::State m_lastState = TickDriver::State::Ready;
    /// The key cards, indexed by seat.
    std::vector<KeysItem*> m_keys;
};

} // namespace recre
