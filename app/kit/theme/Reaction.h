#pragma once

#include "app/kit/theme/Portrait.h"
#include "app/kit/theme/Tween.h"

#include <QTimer>

namespace recre {

/// The expression that a portrait takes for a moment after an event, with a hop for joy or a shake for dismay.
class Reaction {
public:
    /// `onChange` must repaint the portrait.
    explicit Reaction(const std::function<void()>& onChange);

    void start(Expression expression);
    void stop();
    /// Paints `face` within `rect`: as it is, unless the reaction is running.
    void paint(QPainter& painter, const QRectF& rect, const Portrait& face) const;

private:
    Expression m_expression = Expression::Waiting;
    /// Not a Tween, as the expression lasts even with reduced motion.
    QTimer m_hold;
    Tween m_movement;
};

} // namespace recre
