#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/games/board/Pose.h"
#include "app/kit/theme/Tween.h"

namespace recre {

/// Base class of the cards, marks and tiles: an item that can leave its box for a moment, above its neighbours.
class PieceItem : public BoxItem {
public:
    /// Takes that pose, moved if need be so that the edge of the scene does not cut the piece.
    void setPose(const Pose& pose);
    /// Takes the pose of `motion` at `progress`, for a movement that is timed elsewhere.
    void setPose(Motion motion, qreal progress);
    void perform(Motion motion, std::chrono::milliseconds duration, std::chrono::milliseconds delay = {});
    /// Ends any movement, and puts the piece back in its box.
    void rest() { m_performance.finish(); }

protected:
    explicit PieceItem(qreal z = 0);

    virtual void drawPiece(QPainter& painter, const QRectF& rect) const = 0;

private:
    void draw(QPainter& painter, const QRectF& rect) const final;

    qreal m_restingZ;
    Motion m_motion = popMotion;
    Tween m_performance{[this] { setPose(m_motion, m_performance.value()); }};
};

} // namespace recre
