#include "app/games/snake/painting/SnakePainter.h"

#include "app/games/snake/painting/SkinPainter.h"

namespace recre::snake {
namespace {

/// Paints the body between two places on the same side of the cell's middle, along which it is straight.
void paintStretch(QPainter& painter, const Piece& piece, qreal from, qreal to, Direction heading)
{
    constexpr int samples = 6;
    const QPointF across = vectorOf(heading).transposed();
    // The two stretches of a straight piece overlap a little, so that no seam shows between them.
    constexpr qreal overlap = 0.04;
    QPolygonF outline;
    for (int sample = 0; sample <= samples; ++sample) {
        const qreal place = std::lerp(from, to, qreal(sample) / samples);
        const QPointF centre = piece.pointAt(place) + vectorOf(heading) * (sample == 0         ? -overlap
                                                                           : sample == samples ? overlap
                                                                                               : 0);
        outline.prepend(centre + across * piece.widthAt(place) / 2);
        outline.append(centre - across * piece.widthAt(place) / 2);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(piece.look.colour());
    painter.drawPolygon(outline);
}

void drawPiece(QPainter& painter, const QRectF& cell, const Piece& piece)
{
    // A little beyond the cell, whose edge the round tip of the tail may cross.
    const qreal from = std::max(piece.leavesPortal ? -0.5 : -0.75, piece.tailAt);
    const qreal to = std::min(piece.entersPortal ? 0.5 : 0.75, piece.headAt);
    if (from > to)
        return;
    const PainterScope scope(painter);
    painter.translate(cell.center());
    painter.scale(cell.width(), cell.height());
    if (from < 0)
        paintStretch(painter, piece, from, std::min(to, 0.0), piece.in);
    if (to > 0)
        paintStretch(painter, piece, std::max(from, 0.0), to, piece.out);
    // Discs round the tail, the neck and the bend.
    for (const qreal place : {from, std::clamp(0.0, from, to), to}) {
        if (place == piece.tailAt || place == piece.headAt || (place == 0 && piece.in != piece.out))
            fillDisc(painter, piece.pointAt(place), piece.widthAt(place) / 2, piece.look.colour());
    }
    paintSkin(painter, piece, cell.width());
}

} // namespace

void paintPiece(QPainter& painter, const QRectF& cell, const Piece& piece)
{
    const PainterScope scope(painter);
    if (piece.buried)
        painter.setOpacity(painter.opacity() * 0.6);
    const bool isPlain = piece.tailAt < -0.5 - tailLength && piece.headAt >= 0.5;
    if (!isPlain || piece.touchesPortal()) {
        // The rest is for the neighbouring pieces to draw.
        const auto with = [&cell](bool isPortal, QPointF way) {
            return cell.translated(isPortal ? way * cell.width() : QPointF());
        };
        painter.setClipRect(with(piece.leavesPortal, -vectorOf(piece.in)) |
                                with(piece.entersPortal, vectorOf(piece.out)) | cell,
                            Qt::IntersectClip);
        drawPiece(painter, cell, piece);
        return;
    }
    const QString key = "piece" + piece.look.cacheKey() + QString::number(piece.isOdd ? 1 : 0) +
                        QString::number(qToUnderlying(piece.in)) + QString::number(qToUnderlying(piece.out));
    paintCached(painter, cell, key, [&piece](QPainter& sprite, const QRectF& rect) { drawPiece(sprite, rect, piece); });
}

void paintSnake(QPainter& painter, const Start& start, const SnakeStyle& look, qreal side)
{
    const std::vector<Cell>& body = start.body;
    const int last = static_cast<int>(body.size()) - 1;
    for (int i = 0; i <= last; ++i) {
        const Direction out = i < last ? directionBetween(body[i], body[i + 1]).value_or(start.heading) : start.heading;
        const Direction in = i > 0 ? directionBetween(body[i - 1], body[i]).value_or(out) : out;
        paintPiece(painter, cellBox(body[i], side),
                   {.look = look,
                    .in = in,
                    .out = out,
                    .tailAt = -i - 0.25,
                    .headAt = qreal(last - i),
                    .isOdd = (body[i].x + body[i].y) % 2 != 0});
    }
    if (last >= 0)
        paintHead(painter, cellBox(body.back(), side), look, {angleOf(start.heading), Mood::Hungry});
}

void paintLevel(QPainter& painter, const QRectF& rect, const Level& level, Landscape landscape)
{
    const qreal exact = std::min(rect.width() / level.size.width, rect.height() / level.size.height);
    const qreal side = exact >= 6 ? std::floor(exact) : exact;
    const QSizeF field = QSizeF(level.size.width, level.size.height) * side;
    const PainterScope scope(painter);
    painter.translate((rect.center() - QPointF(field.width(), field.height()) / 2).toPoint());
    paintTerrain(painter, {{}, field}, level, Terrain(level), side, landscape);
    // On a thumbnail, food is drawn large enough to be seen; and only so much of it.
    for (const Food& food : level.food | std::views::take(500))
        paintFood(painter, centredSquare(cellBox(food.cell, side).center(), std::max(side, 7.0)).toRect(), food.kind);
    if (!level.snakes.empty() && level.snakes.front().body.size() <= 2000)
        paintSnake(painter, level.snakes.front(), {.landscape = landscape}, side);
}

} // namespace recre::snake
