#include "app/games/snake/painting/Piece.h"

#include <cmath>
#include <numbers>

namespace recre::snake {

Hue usualHue(int seat)
{
    return std::array{Hue::Green, Hue::Blue, Hue::Coral, Hue::Violet}[seat];
}

QPointF vectorOf(Direction direction)
{
    return QPointF(offset(direction).x, offset(direction).y);
}

qreal angleOf(Direction direction)
{
    constexpr std::array angles{-90.0, 90.0, 180.0, 0.0};
    return angles[static_cast<std::size_t>(direction)];
}

qreal angleBetween(Direction from, Direction to, qreal share)
{
    return angleOf(from) + std::remainder(angleOf(to) - angleOf(from), 360) * share;
}

QString SnakeStyle::cacheKey() const
{
    QString key;
    for (const int part : std::initializer_list<int>{seat, qToUnderlying(hue), qToUnderlying(skin),
                                                     qToUnderlying(landscape), sharesSkin ? 1 : 0})
        key += QChar('a' + part);
    return key;
}

QPointF Piece::pointAt(qreal place) const
{
    return place < 0 ? vectorOf(in) * place * (leavesPortal ? 2 : 1) : vectorOf(out) * place * (entersPortal ? 2 : 1);
}

qreal Piece::scaleAt(qreal place) const
{
    const qreal depth = (place < 0 ? leavesPortal : entersPortal) ? std::min(1.0, 2 * std::abs(place)) : 0;
    return 1 - 0.85 * depth * depth;
}

qreal Piece::widthAt(qreal place) const
{
    // A snake shorter than its tail still reaches full width at its head.
    const qreal taper = std::clamp(headAt - tailAt, 0.01, tailLength);
    return bodyWidth * scaleAt(place) *
           (0.42 + 0.58 * std::sin(std::clamp((place - tailAt) / taper, 0.0, 1.0) * std::numbers::pi / 2));
}

} // namespace recre::snake
