#include "app/games/board/ConfettiItem.h"

#include "app/kit/theme/Appearance.h"

#include <QPen>
#include <QRandomGenerator>

namespace recre {

ConfettiItem::ConfettiItem()
{
    setFlag(ItemHasNoContents);
    setZValue(100);
}

void ConfettiItem::burst(const QRectF& area)
{
    stop();
    // Beyond fifty dirty rectangles, the view repaints all that lies between them.
    constexpr int count = 36;
    const auto between = [](qreal low, qreal high) { return low + QRandomGenerator::global()->bounded(high - low); };
    const qreal side = std::clamp(area.height() / 32, 13.0, 36.0);
    m_gravity = area.height() * 3.6;
    for (int i = 0; i < count; ++i) {
        auto* item = new QGraphicsRectItem(-side / 2, -side / 4, side, side / 2, this);
        const Hue hue = allHues[i % allHues.size()];
        item->setBrush(hue == Hue::Gold ? theme().star : themeFor(ThemeId::Ardoise).accent(hue));
        item->setPen(Qt::NoPen);
        const qreal inwards = i % 2 == 0 ? 1 : -1;
        m_particles.push_back({item,
                               i % 2 == 0 ? area.bottomLeft() : area.bottomRight(),
                               {inwards * area.width() * between(0.15, 0.95), -area.height() * between(2.2, 3.6)},
                               between(-900, 900)});
    }
    m_flight.start(std::chrono::milliseconds(1500));
}

void ConfettiItem::fly()
{
    const qreal time = m_flight.value();
    for (const Particle& particle : m_particles) {
        particle.item->setPos(particle.origin + particle.velocity * time + QPointF(0, m_gravity * time * time));
        particle.item->setRotation(particle.spin * time);
    }
    if (!m_flight.isRunning()) {
        m_particles.clear();
        qDeleteAll(childItems());
    }
}

} // namespace recre
