#include "app/games/snake/painting/SnakePainter.h"

#include "app/games/snake/painting/SkinPainter.h"

namespace recre::snake {
namespace {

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
    // Strokes end on eighths of a cell, and so on the bend in its middle.
    const qreal stride = piece.touchesPortal() ? 0.03125 : piece.tailAt < -0.5 - tailLength ? 0.5 : 0.125;
    for (qreal place = from; place < to;) {
        const qreal next = std::min(to, (std::floor(place / stride + 1e-6) + 1) * stride);
        painter.setPen(roundPen(piece.look.colour(), piece.widthAt((place + next) / 2)));
        painter.drawLine(piece.pointAt(place), piece.pointAt(next));
        place = next;
    }
    paintSkin(painter, piece);
}

} // namespace

void paintPiece(QPainter& painter, const QRectF& cell, const Piece& piece)
{
    const PainterScope scope(painter);
    if (piece.buried)
        painter.setOpacity(painter.opacity() * 0.45);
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
    const Look& look = piece.look;
    QString key = "piece";
    for (const int part : std::initializer_list<int>{look.seat, qToUnderlying(look.hue), qToUnderlying(look.skin),
                                                     qToUnderlying(look.landscape), look.sharesSkin, piece.isOdd,
                                                     qToUnderlying(piece.in), qToUnderlying(piece.out)})
        key += QChar('a' + part);
    paintCached(painter, cell, key, [&piece](QPainter& sprite, const QRectF& rect) { drawPiece(sprite, rect, piece); });
}

void paintSnake(QPainter& painter, const Start& start, const Look& look, qreal side)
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
