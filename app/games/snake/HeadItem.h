#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/games/snake/painting/HeadPainter.h"
#include "app/kit/theme/Tween.h"
#include "core/games/snake/World.h"

namespace recre::snake {

/// The head of a SnakeSprite, in a box three cells wide: it turns, looks at food, bites it, and is dazed by a crash.
class HeadItem : public BoxItem {
public:
    static constexpr qreal cellsAcross = 3;
    static constexpr std::chrono::milliseconds dazeTime{1200};

    /// What the snake's state means for its face.
    struct Situation {
        Direction heading = Direction::Right;
        /// The way to the nearest food, in cells.
        std::optional<Cell> toFood;
        bool hasHelmet = false;
        bool hasCrashed = false;
        bool hasWon = false;
    };

    HeadItem() { setZValue(5); }

    /// Shows a situation at rest.
    void reset(const SnakeStyle& look, const Situation& situation);
    /// Begins the change to the situation that `step` has led to.
    void follow(const Situation& situation, const StepReport::Seat& step);
    /// Shows the head between the previous situation, at 0, and the current one, at 1.
    void setPhase(qreal phase);
    HeadPose pose() const;

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    SnakeStyle m_look;
    Situation m_before;
    Situation m_now;
    /// The food that is being eaten in this step.
    std::optional<FoodKind> m_bite;
    /// Whether food was eaten in the step before.
    bool m_isSwallowing = false;
    qreal m_phase = 1;
    Tween m_knock{[this] { update(); }};
    Tween m_daze{[this] { update(); }};
};

} // namespace recre::snake
