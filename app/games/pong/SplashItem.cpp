#include "app/games/pong/SplashItem.h"

#include "app/kit/theme/Appearance.h"

namespace recre::pong {
namespace {

/// The side of a motif's sprite, in radii.
constexpr qreal spriteRoom = 2.3;

/// Dozens of large motifs cost more than a frame as paths. Sizes and variants are few, to keep the cache small.
QPixmap motifSprite(const QPainter& painter, qreal radius, const TrailLook& look, int serial)
{
    const int variant = serial % 12;
    const qreal side = 16 * std::ceil(spriteRoom * radius / 16);
    const QString key =
        "motif" + QString::number(qToUnderlying(look.style)) + look.colour.name() + QString::number(variant);
    return cachedPixmap(painter, {side, side}, key, [&](QPainter& sprite, const QRectF& rect) {
        paintMotif(sprite, rect.center(), rect.width() / spriteRoom, look, variant);
    });
}

} // namespace

SplashItem::SplashItem(int motifs, std::chrono::milliseconds duration) : m_motifs(motifs), m_duration(duration)
{
    setZValue(0.5);
    hide();
}

void SplashItem::start(QPointF origin, Direction way, qreal reach, const TrailLook& look)
{
    m_origin = origin;
    m_way = QPointF(offset(way).x, offset(way).y) * reach;
    m_look = look;
    const QPointF across = m_way.transposed() * 0.9;
    setBox(QRectF(origin - across - m_way * 0.15, origin + across + m_way * 1.1).normalized());
    m_flight.start(m_duration);
}

void SplashItem::draw(QPainter& painter, const QRectF& /*rect*/) const
{
    const PainterScope scope(painter);
    painter.translate(m_origin - pos());
    const QLineF way({}, m_way);
    const qreal progress = m_flight.value();

    if (const qreal ringAge = progress * 1.7; ringAge < 1) {
        const QRectF ring = centredSquare({}, way.length() * (0.2 + 1.3 * easeOut(ringAge)));
        painter.setPen(roundPen(withAlpha(m_look.colour, 1 - ringAge), way.length() * 0.09 * (1 - ringAge)));
        painter.drawArc(ring, qRound(way.angle() - 90) * 16, 180 * 16);
    }
    // The fewer the motifs, the larger each is beside the reach.
    const qreal fullRadius = way.length() * 0.34 / std::sqrt(m_motifs);
    const qreal side = spriteRoom * fullRadius * (1 - std::pow(progress, 3));
    smoothIfSmall(painter, centredSquare({}, side));
    for (int motif = 0; motif < m_motifs; ++motif) {
        const qreal angle = 130 * (qreal(motif) / (m_motifs - 1) - 0.5);
        // Steps of the golden ratio spread the speeds evenly.
        const qreal speed = (0.35 + 0.65 * std::sqrt(std::fmod(0.3 + motif * 0.618, 1))) * (1 - std::abs(angle) / 400);
        const qreal distance = way.length() * speed * (0.12 + 0.88 * easeOut(progress));
        const QPixmap sprite = motifSprite(painter, fullRadius, m_look, motif);
        painter.drawPixmap(centredSquare(QLineF::fromPolar(distance, way.angle() + angle).p2(), side), sprite,
                           sprite.rect());
    }
}

void SplashItem::fly()
{
    setVisible(m_flight.isRunning());
    update();
}

} // namespace recre::pong
