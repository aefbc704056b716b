#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/games/board/GameScene.h"
#include "core/play/TickDriver.h"

namespace recre {

/// What Snake and Pong share: keys for each seat, pause, and the notices shown while the game waits.
class TickScene : public GameScene {
    Q_OBJECT

public:
    Driver* takeControl() override;
    void keyboardLost() override;

    /// Null in a replay.
    TickDriver* driver() const { return m_driver; }
    /// What to press, while the game waits.
    QString prompt() const;

    /// Shown on the board while nothing else is; empty for none.
    void setCaption(const QString& caption);

protected:
    TickScene(TickModel& model, Services& services);

    virtual void placeItems() = 0;
    /// A person's key went down or up. Not called during a pause.
    virtual void steer(int seat, Direction direction, bool pressed) = 0;
    virtual void forgetKeys() = 0;
    /// Called once a tick for each person.
    virtual Input inputOf(int seat) = 0;
    virtual QString startPrompt() const = 0;
    /// A part of the scene that the notice should leave in view.
    virtual QPointF focalPoint() const = 0;
    virtual void onStateChanged() {}

    bool isIn(TickDriver::State state) const { return m_driver != nullptr && m_driver->state() == state; }
    void placeNotice();

    void layOut() final;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;

private:
    bool routeKey(const QKeyEvent& event, bool pressed);
    QString noticeText() const { return prompt().isEmpty() ? m_caption : prompt(); }
    void togglePause();
    void onDriverChanged();
    void drawNotice(QPainter& painter, const QRectF& rect) const;

    TickModel& m_model;
    TickDriver* m_driver = nullptr;
    TickDriver::State m_lastState = TickDriver::State::Ready;
    DrawnItem* m_notice;
    QString m_caption;
};

} // namespace recre
