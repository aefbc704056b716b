#pragma once

#include "app/games/board/TickScene.h"
#include "app/games/snake/Campaign.h"
#include "app/games/snake/FoodItem.h"
#include "app/games/snake/FoodPointer.h"
#include "app/games/snake/MealStreak.h"
#include "app/games/snake/SnakeSprite.h"
#include "app/games/snake/WaysOutItem.h"
#include "core/games/snake/Model.h"
#include "core/games/snake/TurnQueue.h"

namespace recre::snake {

/// Draws Snake's field, with its corner at the scene's origin. In a solo game whose cells would be too small to read,
/// they are drawn larger and the view follows the head.
class Scene : public TickScene {
    Q_DECLARE_TR_FUNCTIONS(SnakeScene)

public:
    Scene(Model& model, Services& services);

    void setPhase(double phase) override;
    Material material() const override;
    std::chrono::milliseconds finaleTime() const override;
    QSizeF extentIn(QSizeF room) const override;
    qreal cellSide() const { return m_side; }
    SnakeStyle lookOf(int seat) const;

protected:
    void placeItems() override;
    std::optional<Goal> goalOf(int seat) const override;
    QPointF keysPlace(int seat) const override;
    void steer(int seat, const Intent& intent) override;
    void onContactMoved(Contact& contact) override;
    void onContactEnded(const Contact& contact) override;
    void forgetKeys() override { m_turns = {}; }
    Input inputOf(int seat) override { return toInput(m_turns[seat].take()); }
    QString startPrompt() const override { return tr("Un clic ou une flèche pour commencer"); }
    void onStateChanged() override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    const World& world() const { return m_model.world(); }
    Landscape landscape() const { return landscapeOf(m_model.options().shipped); }
    /// The side of a cell when the whole field is shown in `room`; nothing if the view must scroll instead.
    std::optional<qreal> fittingSide(QSizeF room) const;
    /// The person whose head is nearest to a place in the view.
    int nearestPerson(QPointF place) const;
    void chooseScale();
    void onStepped(const StepReport& report);
    /// Gives the sounds, sparks and expressions for what has happened to a seat in a step.
    void react(int seat, const StepReport::Seat& step);
    HeadItem::Situation situationOf(int seat) const;
    void showFood(int serving);
    void showWaysOut();
    void showFoodTimers();
    std::optional<PlacedFood> nearestFood(int seat) const;
    void moveCamera();

    Model& m_model;
    qreal m_side = 1;
    bool m_follows = false;
    std::array<TurnQueue, maxSeats> m_turns;
    std::array<MealStreak, maxSeats> m_streaks;
    std::vector<std::unique_ptr<SnakeSprite>> m_snakes;
    std::vector<FoodItem*> m_food;
    /// Indexed by seat, like the vectors below.
    std::vector<WaysOutItem*> m_waysOut;
    /// A halo and a portrait show each person which snake is theirs, while the game waits.
    std::vector<DrawnItem*> m_halos;
    std::vector<DrawnItem*> m_faces;
    FoodPointer* m_pointer;
    /// The food nearest to the first seat, at which `m_pointer` aims.
    std::optional<PlacedFood> m_nearestFood;
    QPointF m_followedHead;
    /// The offset from which the view catches up with the head, after it jumps through a portal or an edge.
    QPointF m_cameraLag;
    Tween m_catchUp{[this] { moveCamera(); }};
};

} // namespace recre::snake
