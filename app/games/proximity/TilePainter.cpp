#include "app/games/proximity/TilePainter.h"

#include "app/kit/theme/Painting.h"

#include <QPainterPath>

namespace recre::proximity {
namespace {

struct TileColours {
    QColor fill;
    QColor ink;
};

/// A curve centred on `middle`, which sags by `depth`, or arches if that is negative.
QPainterPath curveAt(QPointF middle, qreal width, qreal depth)
{
    QPainterPath path(middle - QPointF(width / 2, 0));
    path.quadTo(middle + QPointF(0, 2 * depth), middle + QPointF(width / 2, 0));
    return path;
}

/// Paints the eyes, cheeks and mouth in a square of 100 units, centred on the origin.
void paintFeatures(QPainter& painter, const QColor& ink, TileFace face, bool isAsleep)
{
    const QPen pen = roundPen(ink, 4.5);
    for (const qreal x : {-17.0, 17.0}) {
        if (!isAsleep)
            fillDisc(painter, {x * 1.6, 7}, 7, withAlpha(theme().onCourt(Hue::Coral), 0.55));
        if (face == TileFace::Laughing) {
            painter.strokePath(curveAt({x, -6}, 15, -7), pen);
        } else if (isAsleep) {
            painter.strokePath(curveAt({x, -6}, 16, 5), pen);
        } else {
            fillDisc(painter, {x, -9}, face == TileFace::Startled ? 7.5 : 6, ink);
            fillDisc(painter, {x + 2, -11}, 2, Qt::white);
        }
    }
    if (face == TileFace::Laughing)
        painter.fillPath(curveAt({0, 6}, 30, 19), ink);
    else if (face == TileFace::Startled)
        fillDisc(painter, {0, 14}, 7.5, ink);
    else if (isAsleep)
        fillDisc(painter, {0, 14}, 3, ink);
    else
        painter.strokePath(curveAt({0, 8}, 22, 7), pen);
}

void paintTileWithFace(QPainter& painter, const QRectF& cell, const TileColours& colours, TileFace face, bool isAsleep)
{
    const QRectF tile = tileRect(cell);
    const qreal radius = tile.width() * tileRounding;
    fillRounded(painter, tile, radius, colours.fill.darker(isAsleep ? 135 : 116));
    fillRounded(painter, tile.adjusted(0, 0, 0, -tile.height() * 0.055), radius, colours.fill);
    painter.translate(tile.center() - QPointF(0, tile.height() * 0.03));
    painter.scale(tile.width() / 100, tile.height() / 100);
    paintFeatures(painter, colours.ink, face, isAsleep);
}

} // namespace

QRectF tileRect(const QRectF& cell)
{
    return shrunk(cell, std::max(0.5, std::round(cell.width() * 0.07) / 2));
}

void paintTile(QPainter& painter, const QRectF& cell, Side side, TileFace face)
{
    const bool isAsleep = side == Side::Dark;
    paintCached(painter, cell, (isAsleep ? "darkTile" : "lightTile") + QString::number(static_cast<int>(face)),
                [=](QPainter& sprite, const QRectF& rect) {
                    const Theme::Pair& colours = isAsleep ? theme().darkTile : theme().lightTile;
                    paintTileWithFace(sprite, rect, {colours.fill, colours.ink}, face, isAsleep);
                });
}

void paintWonTile(QPainter& painter, const QRectF& cell, Hue hue)
{
    paintCached(painter, cell, "wonTile" + QString::number(static_cast<int>(hue)),
                [hue](QPainter& sprite, const QRectF& rect) {
                    paintTileWithFace(sprite, rect, {theme().onCourt(hue), theme().eye.ink}, TileFace::Laughing, false);
                });
}

void paintBoard(QPainter& painter, const QRectF& rect, const Board& board)
{
    const GridSize size = board.size();
    const qreal pitch = std::floor(std::min(rect.width() / size.width, rect.height() / size.height));
    const QPoint origin = (rect.center() - QPointF(size.width, size.height) * pitch / 2).toPoint();
    for (const Cell cell : size.cells())
        paintTile(painter, QRectF(origin + QPointF(cell.x, cell.y) * pitch, QSizeF(pitch, pitch)), board.at(cell));
}

} // namespace recre::proximity
