#pragma once

#include "app/games/board/Goal.h"
#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/services/Services.h"
#include "app/kit/theme/Confetti.h"
#include "app/kit/theme/Material.h"
#include "core/play/Driver.h"
#include "core/play/GameModel.h"

#include <QGraphicsScene>

class QTouchEvent;

namespace recre {

class BurstItem;
class ConfettiItem;
class PointsItem;

/// Base class of every game's scene, shown by a BoardView. It draws a model and turns input into moves, but decides no
/// rule. One scene unit is one logical pixel of the view, so that edges fall on screen pixels at any size and scale.
class GameScene : public QGraphicsScene {
    Q_OBJECT

public:
    /// Creates the driver, owned by the scene, that lets people play. Without it the scene only displays, as in a
    /// replay.
    virtual Driver* takeControl() = 0;

    /// Creates the widgets that lie over the scene, as a text field must. The BoardView owns them, and has them fill
    /// it.
    virtual QWidget* createControls(QGraphicsView& /*view*/) { return nullptr; }

    virtual Material material() const = 0;
    /// The size that the board would take within `room`.
    virtual QSizeF extentIn(QSizeF room) const = 0;
    void fitTo(QSizeF room, qreal pixelRatio);
    /// Draws the model's state from scratch.
    void redraw();
    /// Draws the moving items part of the way between two ticks. See Driver::frameDue().
    virtual void setPhase(double /*phase*/) {}
    /// How long the scene animates the move that ended the game. The result is shown after that.
    virtual std::chrono::milliseconds finaleTime() const { return std::chrono::milliseconds(450); }
    void celebrate(Celebration celebration);
    /// Sets the name and portrait of each participant, indexed by seat.
    void setLabels(std::vector<ParticipantLabel> labels);
    /// Sets who is playing, so that small children are shown how to play. Not called for a replay.
    void welcome(const SeatAssignment& participants);
    Portrait faceOf(int seat) const { return seat < std::ssize(m_labels) ? m_labels[seat].face : Portrait{}; }
    Hue hueOf(int seat) const { return faceOf(seat).hue; }
    Outfit outfitOf(int seat) const { return faceOf(seat).outfit; }

    /// Handles a key or gamepad input; false if the board has no use for it now. Called only after takeControl().
    virtual bool act(const Intent& intent) = 0;
    /// Whether the scene waits for something that any player may give, whoever's turn it is.
    virtual bool awaitsAnyone() const { return false; }
    /// Handles fingers, several at once, in a real-time game. Other games get the first finger as a mouse.
    virtual void touch(const QTouchEvent& /*event*/) {}
    /// Called by the view when the pointer leaves it or it loses the keyboard, which a scene is not otherwise told.
    virtual void pointerLeft() {}
    virtual void keyboardLost() {}

    bool isRealTime() const { return m_model.isRealTime(); }

    /// Adds a new item, which the scene owns.
    template <typename Item, typename... Arguments>
    Item* add(Arguments&&... arguments)
    {
        auto* item = new Item(std::forward<Arguments>(arguments)...);
        addItem(item);
        return item;
    }

signals:
    /// `seat` has won something at `place` in the scene; GameArea animates `prize` from there to the seat's card.
    void prizeWon(int seat, const QRectF& place, const recre::Drawing& prize);
    /// Something has happened to `seat`, whose portrait shows that expression for a moment.
    void reacted(int seat, recre::Expression expression);

protected:
    GameScene(GameModel& model, Services& services);

    virtual void layOut() = 0;
    /// The pictures that explain the aim of the game to a small child in that seat, if any.
    virtual std::optional<Goal> goalOf(int /*seat*/) const { return std::nullopt; }

    const SeatAssignment& participants() const { return m_participants; }
    /// The seats of the small children.
    const std::vector<int>& smallChildSeats() const { return m_smallChildSeats; }
    Services& services() const { return m_services; }
    QSizeF room() const { return m_room; }
    qreal pixelRatio() const { return m_pixelRatio; }
    /// The part of the scene that is on screen.
    QRectF visibleRect() const;
    /// Rounds `length` down to whole screen pixels.
    qreal snapped(qreal length) const;
    /// A rectangle of `size`, centred in room().
    QRectF centred(QSizeF size) const;
    /// Caches the background in the views, so that it costs one copy per frame. Not for a view that scrolls.
    void setBackgroundCached(bool cached);
    /// Briefly shows, above `place`, the points that a seat has just won.
    void popPoints(int seat, int points, QPointF place, qreal height);
    /// Throws sparks of that colour from `centre`. There is one burst at a time.
    void burst(QPointF centre, qreal radius, const QColor& colour);
    void play(Sound sound, double pan = 0, int streak = 0) const { m_services.sounds.play(sound, pan, streak); }

    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    GameModel& m_model;
    Services& m_services;
    QSizeF m_room{400, 400};
    qreal m_pixelRatio = 1;
    std::vector<ParticipantLabel> m_labels;
    SeatAssignment m_participants;
    std::vector<int> m_smallChildSeats;
    ConfettiItem* m_confetti;
    BurstItem* m_burst;
    /// The « +1 » items, indexed by seat and created on first use.
    std::array<PointsItem*, maxSeats> m_points{};
};

} // namespace recre
