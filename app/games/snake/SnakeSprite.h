#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/games/snake/painting/SnakePainter.h"
#include "core/games/snake/World.h"

namespace recre::snake {

/// The items that draw one snake in the Scene: one per body cell, plus the head. A frame updates only the few at each
/// end, so it costs the same at any length.
class SnakeSprite {
public:
    SnakeSprite(QGraphicsScene& scene, int seat);
    ~SnakeSprite();
    Q_DISABLE_COPY_MOVE(SnakeSprite)

    void rebuild(const World& world, qreal side, Hue hue);
    void follow(const World& world, const StepReport::Seat& step);
    /// Draws the snake between its position before the last step, at 0, and its current one, at 1.
    void setPhase(qreal phase);
    void setMood(Mood mood);
    QPointF headPosition() const { return m_head->box().center(); }

private:
    class PieceItem;

    void append(Cell cell, Trace trace, const Terrain& terrain);
    void shape(int index, qreal tailAt, qreal headAt);

    QGraphicsScene& m_scene;
    int m_seat;
    Hue m_hue = Hue::Green;
    qreal m_side = 1;
    /// The body's items, tail first. While the tail glides, the first is the cell that it is leaving.
    std::deque<std::unique_ptr<PieceItem>> m_pieces;
    bool m_tailGlides = false;
    bool m_headGlides = false;
    Direction m_heading = Direction::Right;
    Mood m_mood = Mood::Calm;
    std::unique_ptr<DrawnItem> m_head;
};

} // namespace recre::snake
