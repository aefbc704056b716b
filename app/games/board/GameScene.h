#pragma once

#include "app/games/board/Goal.h"
#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/services/Services.h"
#include "app/kit/theme/Material.h"
#include "core/play/Driver.h"
#include "core/play/GameModel.h"

#include <QGraphicsScene>

namespace recre {

class ConfettiItem;
class PointsItem;

/// Draws a model and turns input into moves; it decides no rule. One scene unit is one logical pixel of the view, so
/// that edges fall on the screen's pixels at any size and scale.
class GameScene : public QGraphicsScene {
    Q_OBJECT

public:
    /// Lets people play. Without this call the scene only watches, as in a replay. The scene owns the driver.
    virtual Driver* takeControl() = 0;

    virtual Material material() const = 0;
    /// How much of that room it would use.
    virtual QSizeF extentIn(QSizeF room) const = 0;
    void fitTo(QSizeF room, qreal pixelRatio);
    /// Draws the model's state from scratch.
    void redraw();
    /// See Driver::frameDue().
    virtual void setPhase(double /*phase*/) {}
    void celebrate();
    /// By seat.
    void setLabels(std::vector<ParticipantLabel> labels);
    /// The small children among them are shown how to play. Not for a replay.
    void welcome(const SeatAssignment& participants);
    Portrait faceOf(int seat) const { return seat < std::ssize(m_labels) ? m_labels[seat].face : Portrait{}; }
    Hue hueOf(int seat) const { return faceOf(seat).hue; }

    /// False if it means nothing to the board as it is. Only a scene that has control is given any.
    virtual bool act(const Intent& intent) = 0;
    /// The view's news that a scene would not otherwise get.
    virtual void pointerLeft() {}
    virtual void keyboardLost() {}

    bool isRealTime() const { return m_model.isRealTime(); }

signals:
    /// Something leaves the board from that place, for that seat's card.
    void prizeWon(int seat, const QRectF& place, const recre::Drawing& prize);

protected:
    GameScene(GameModel& model, Services& services);

    virtual void layOut() = 0;
    /// For a small child in that seat.
    virtual std::optional<Goal> goalOf(int /*seat*/) const { return std::nullopt; }

    const SeatAssignment& participants() const { return m_participants; }
    /// The seats of the small children.
    const std::vector<int>& learners() const { return m_learners; }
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
    /// Shows for a moment, above that place, the points that a seat has just won.
    void popPoints(int seat, int points, QPointF place, qreal height);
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
    std::vector<ParticipantLabel> m_labels;
    SeatAssignment m_participants;
    std::vector<int> m_learners;
    ConfettiItem* m_confetti;
    /// By seat, made on first use.
    std::array<PointsItem*, maxSeats> m_points{};
};

} // namespace recre
