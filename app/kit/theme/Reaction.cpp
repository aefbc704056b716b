#include "app/kit/theme/Reaction.h"

#include <numbers>

namespace recre {

Reaction::Reaction(const std::function<void()>& onChange) : m_movement(onChange)
{
    m_hold.setSingleShot(true);
    m_hold.setInterval(std::chrono::milliseconds(1200));
    m_hold.callOnTimeout(onChange);
}

void Reaction::start(Expression expression)
{
    m_expression = expression;
    m_hold.start();
    m_movement.start(std::chrono::milliseconds(380));
}

void Reaction::stop()
{
    m_hold.stop();
    m_movement.finish();
}

void Reaction::paint(QPainter& painter, const QRectF& rect, const Portrait& face) const
{
    const PainterScope scope(painter);
    if (m_movement.isRunning()) {
        // The portrait shrinks as it moves, so that it stays within `rect`.
        const qreal strength = swell(m_movement.value());
        const qreal room = std::min(rect.width(), rect.height()) * 0.06 * strength;
        const qreal wave = std::sin(m_movement.value() * 4 * std::numbers::pi);
        painter.translate(m_expression == Expression::Dismayed ? QPointF(wave * room, 0) : QPointF(0, -wave * room));
        scaleAbout(painter, rect, 1 - 0.12 * strength, 1 - 0.12 * strength);
        smoothIfSmall(painter, rect);
    }
    (m_hold.isActive() ? face.with(m_expression) : face)(painter, rect);
}

} // namespace recre
