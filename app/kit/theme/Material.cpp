#include "app/kit/theme/Material.h"

#include "app/kit/theme/Appearance.h"
#include "core/play/Random.h"

#include <numbers>

namespace recre {
namespace {

/// A brush that repeats a tile. Where `detail` crosses an edge of the tile, it wraps to the other side.
QBrush tiled(const QPainter& painter, const QString& name, int side, const QColor& fill, const Drawing& detail)
{
    if (theme().id == ThemeId::Contrast)
        return theme().card;
    QPixmap tile = cachedPixmap(painter, QSizeF(side, side), name, [&](QPainter& sprite, const QRectF& rect) {
        sprite.fillRect(shrunk(rect, -1), fill);
        for (const qreal x : {-1, 0, 1}) {
            for (const qreal y : {-1, 0, 1})
                detail(sprite, rect.translated(x * rect.width(), y * rect.height()));
        }
    });
    return tile;
}

qreal fraction(Random& random)
{
    constexpr int steps = 1000;
    return qreal(random.below(steps)) / steps;
}

/// Short strokes, each within `spread` radians of upright.
Drawing fibres(int count, qreal length, qreal spread, const QPen& pen)
{
    return [=](QPainter& painter, const QRectF& tile) {
        Random random(1);
        painter.setPen(pen);
        for (int fibre = 0; fibre < count; ++fibre) {
            const QPointF root = tile.topLeft() + QPointF{fraction(random), fraction(random)} * tile.width();
            const qreal angle = (2 * fraction(random) - 1) * spread;
            if (shrunk(QRectF({}, tile.size()), -length).contains(root))
                painter.drawLine(root, root + QPointF(std::sin(angle), -std::cos(angle)) * length);
        }
    };
}

void drawGrain(QPainter& painter, const QRectF& tile)
{
    constexpr int lines = 22;
    constexpr int points = 24;
    Random random(2);
    // Each line spans the tile exactly, so it needs no wrapping at the sides.
    for (int line = 0; line < lines && tile.left() == 0; ++line) {
        const qreal top = tile.top() + tile.height() * (line + fraction(random)) / lines;
        const qreal phase = fraction(random) * 1.5;
        const qreal swing = tile.height() * (0.004 + 0.012 * fraction(random));
        QPolygonF wave;
        for (int point = -1; point <= points + 1; ++point)
            wave << QPointF(tile.width() * point / points,
                            top + swing * std::sin(phase + 2 * std::numbers::pi * point / points));
        painter.setPen(
            QPen(withAlpha(theme().wood.ink, 0.12 + 0.25 * fraction(random)), em(1) * (0.05 + line % 3 * 0.06)));
        painter.drawPolyline(wave);
    }
}

void drawSquares(QPainter& painter, const QRectF& tile)
{
    const QColor ink = mix(theme().card, theme().ruling, 0.2);
    const int width = std::max(1, em(0.06));
    painter.fillRect(QRectF(tile.topLeft(), QSizeF(tile.width(), width)), ink);
    painter.fillRect(QRectF(tile.topLeft(), QSizeF(width, tile.height())), ink);
}

} // namespace

QBrush brushOf(Material material, const QPainter& painter)
{
    switch (material) {
    case Material::SquaredPaper:
        return tiled(painter, "paper", 2 * em(0.95), theme().card, drawSquares);
    case Material::Felt:
        return tiled(painter, "felt", 2 * em(3), theme().felt.fill,
                     fibres(700, em(0.25), std::numbers::pi, QPen(withAlpha(theme().felt.ink, 0.07), 1)));
    case Material::Wood:
        return tiled(painter, "wood", 2 * em(7), theme().wood.fill, drawGrain);
    case Material::Hedge:
        return tiled(painter, "hedge", 2 * em(3), theme().hedge.fill,
                     fibres(90, em(0.45), 0.5, roundPen(theme().hedge.ink, em(1) * 0.1)));
    case Material::Court:
        return theme().court.fill;
    case Material::Blotter:
        return theme().outlinesPanels() ? theme().card : QColor(theme().id == ThemeId::Cahier ? 0xA6E0DC : 0x16555A);
    case Material::Plain:
        break;
    }
    return theme().card;
}

QBrush backdropOf(Hue hue, const QPainter& painter)
{
    const QColor dot = mix(theme().backdrop(hue), theme().accent(hue), 0.13);
    return tiled(painter, "dots" + QString::number(static_cast<int>(hue)), 2 * em(2.6), theme().backdrop(hue),
                 [dot](QPainter& sprite, const QRectF& tile) {
                     for (const QPointF place : {QPointF(0, 0), {0.5, 0}, {0.25, 0.5}, {0.75, 0.5}})
                         fillDisc(sprite, tile.topLeft() + place * tile.width(), tile.width() / 34, dot);
                 });
}

} // namespace recre
