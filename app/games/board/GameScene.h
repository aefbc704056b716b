#pragma once

#include "app/kit/services/Services.h"
#include "core/play/Driver.h"
#include "core/play/GameModel.h"

#include <QGraphicsScene>

namespace recre {

class ConfettiItem;

/// Draws a model and turns input into moves; it decides no rule. One scene unit is one logical pixel of the view, so
/// that edges fall on the screen's pixels at any size and scale.
class GameScene : public QGraphicsScene {
    Q_OBJECT

public:
    /// Lets people play. Without this call the scene only watches, as in a replay. The scene owns the driver.
    virtual Driver* takeControl() = 0;

    void fitTo(QSizeF room, qreal pixelRatio);
    /// Draws the model's state from scratch.
    void redraw();
    /// See Driver::frameDue().
    virtual void setPhase(double /*phase*/) {}
    void celebrate();
    /// By seat, for a scene that shows them.
    virtual void setNames(const QStringList& /*names*/) {}

    /// The view's news that a scene would not otherwise get.
    virtual void pointerLeft() {}
    virtual void keyboardLost() {}

    bool isRealTime() const { return m_model.isRealTime(); }

protected:
    GameScene(GameModel& model, Services& services);

    virtual void layOut() = 0;

    Services& services() const { return m_services; }
    QSizeF room() const { return m_room; }
    /// The part of the scene that is on screen.
    QRectF visibleRect() const;
    /// Rounded down to whole pixels of the screen.
    qreal snapped(qreal length) const;
    /// A rectangle of that size in the middle of the room.
    QRectF centred(QSizeF size) const;
    /// The background then costs one copy a frame. Not for a view that scrolls.
    void setBackgroundCached(bool cached);
    void play(Sound sound, double pan = 0) const { m_services.sounds.play(sound, pan); }

    /// Adds a new item, which the scene owns.
    template <typename Item, typename... Arguments>
    Item* add(Arguments&&... arguments)
    {
        auto* item = new Item(std::forward<Arguments>(arguments)...);
        addItem(item);
        return item;
    }

    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    GameModel& m_model;
    Services& m_services;
    QSizeF m_room{400, 400};
    qreal m_pixelRatio = 1;
    ConfettiItem* m_confetti;
};

} // namespace recre
