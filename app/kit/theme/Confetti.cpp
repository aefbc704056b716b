#include "app/kit/theme/Confetti.h"

#include "app/kit/theme/Appearance.h"

#include <QRandomGenerator>

namespace recre {

QTransform ConfettiPiece::transformAt(qreal time) const
{
    const QPointF place = origin + velocity * time + QPointF(0, gravity * time * time);
    return QTransform::fromTranslate(place.x(), place.y()).rotate(spin * time);
}

std::vector<ConfettiPiece> throwConfetti(const QRectF& area, Celebration celebration)
{
    // Beyond fifty dirty rectangles, a view repaints all that lies between them.
    constexpr std::array counts{0U, 26U, 44U};
    const auto between = [](qreal low, qreal high) { return low + QRandomGenerator::global()->bounded(high - low); };
    const qreal side = std::clamp(area.height() / 32, 13.0, 36.0) * (celebration == Celebration::Record ? 1.3 : 1);
    std::vector<ConfettiPiece> pieces(counts.at(static_cast<std::size_t>(celebration)));
    for (std::size_t index = 0; ConfettiPiece & piece : pieces) {
        const Hue hue = allHues[index % allHues.size()];
        const bool isFromLeft = index++ % 2 == 0;
        piece = {.shape = {-side / 2, -side / 4, side, side / 2},
                 .colour = hue == Hue::Gold ? theme().star : themeFor(ThemeId::Ardoise).accent(hue),
                 .origin = isFromLeft ? area.bottomLeft() : area.bottomRight(),
                 .velocity = {(isFromLeft ? 1 : -1) * area.width() * between(0.15, 0.95),
                              -area.height() * between(2.2, 3.6)},
                 .gravity = area.height() * 3.6,
                 .spin = between(-900, 900)};
    }
    return pieces;
}

} // namespace recre
