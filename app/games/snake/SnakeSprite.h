#pragma once

#include "app/games/snake/BulgeItem.h"
#include "app/games/snake/HeadItem.h"
#include "app/games/snake/painting/SnakePainter.h"
#include "core/games/snake/World.h"

namespace recre::snake {

/// The items that draw one snake in the Scene: one per body cell, plus the head and the bulges. A frame updates only
/// the few at each end, so it costs the same at any length.
class SnakeSprite {
public:
    SnakeSprite(QGraphicsScene& scene, int seat);
    ~SnakeSprite();
    Q_DISABLE_COPY_MOVE(SnakeSprite)

    void rebuild(const World& world, qreal side, const SnakeStyle& look, const HeadItem::Situation& situation);
    void follow(const World& world, const StepReport::Seat& step, const HeadItem::Situation& situation);
    /// Draws the snake between its position before the last step, at 0, and its current one, at 1.
    void setPhase(qreal phase);
    QPointF headPosition() const { return m_head->box().center(); }

private:
    class PieceItem;

    /// A meal on its way from the head to the tail.
    struct Bulge {
        /// The number of steps since the one in which it was eaten.
        int age = 0;
        /// In cells of the body for each step.
        qreal speed = 1;
        std::unique_ptr<BulgeItem> item;
    };

    void append(Cell cell, Trace trace, const Terrain& terrain);
    void shape(int index, qreal tailAt, qreal headAt);
    void followBulges(const StepReport::Seat& step);
    void shapeBulge(const Bulge& bulge, qreal phase, qreal tailAt, qreal headAt);

    QGraphicsScene& m_scene;
    int m_seat;
    SnakeStyle m_look;
    qreal m_side = 1;
    /// The body's items, tail first. While the tail glides, the first is the cell that it is leaving.
    std::deque<std::unique_ptr<PieceItem>> m_pieces;
    bool m_tailGlides = false;
    bool m_headGlides = false;
    bool m_hasCrashed = false;
    std::unique_ptr<HeadItem> m_head;
    std::deque<Bulge> m_bulges;
};

} // namespace recre::snake
