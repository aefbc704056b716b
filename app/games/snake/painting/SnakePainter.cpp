#include "app/games/snake/painting/SnakePainter.h"

#include "app/kit/theme/Appearance.h"

#include <numbers>

namespace recre::snake {
namespace {

constexpr qreal bodyWidth = 0.74;

QPointF vectorOf(Direction direction)
{
    return QPointF(offset(direction).x, offset(direction).y);
}

qreal angleOf(Direction direction)
{
    constexpr std::array angles{-90.0, 90.0, 180.0, 0.0};
    return angles[static_cast<std::size_t>(direction)];
}

qreal widthAt(const Piece& piece, qreal place)
{
    // A snake shorter than its tail still reaches full width at its head.
    const qreal taper = std::clamp(piece.headAt - piece.tailAt, 0.01, tailLength);
    return bodyWidth * piece.scaleAt(place) *
           (0.42 + 0.58 * std::sin(std::clamp((place - piece.tailAt) / taper, 0.0, 1.0) * std::numbers::pi / 2));
}

/// Paints a seat's pattern, in a space where the cell is one unit wide, and the snake heads right.
void paintPattern(QPainter& painter, int seat, const QColor& ink)
{
    painter.setPen(roundPen(ink, 0.11));
    painter.setBrush(Qt::NoBrush);
    if (seat == 0)
        fillDisc(painter, {}, 0.115, ink);
    else if (seat == 1)
        painter.drawLine(QLineF(0, -0.22, 0, 0.22));
    else if (seat == 2)
        painter.drawPolyline(QPolygonF({{-0.1, -0.19}, {0.1, 0}, {-0.1, 0.19}}));
    else
        painter.drawEllipse(QPointF(), 0.16, 0.16);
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
    // Strokes end on eighths of a cell, and so on the bend in its middle.
    const qreal stride = piece.touchesPortal() ? 0.03125 : piece.tailAt < -0.5 - tailLength ? 0.5 : 0.125;
    for (qreal place = from; place < to;) {
        const qreal next = std::min(to, (std::floor(place / stride + 1e-6) + 1) * stride);
        painter.setPen(roundPen(theme().accent(piece.hue), widthAt(piece, (place + next) / 2)));
        painter.drawLine(piece.pointAt(place), piece.pointAt(next));
        place = next;
    }
    if (piece.tailAt < -0.6 && piece.headAt > 0.3) {
        painter.rotate(angleOf(piece.out));
        const qreal scale = widthAt(piece, 0) / bodyWidth * std::min(1.0, (-0.6 - piece.tailAt) * 2);
        painter.scale(scale, scale);
        paintPattern(painter, piece.seat, theme().tint(piece.hue));
    }
}

void paintEye(QPainter& painter, QPointF centre, Mood mood)
{
    fillDisc(painter, centre, 0.17, theme().eye.fill);
    if (mood != Mood::Dazed) {
        fillDisc(painter, centre + QPointF(0.05, 0), 0.09, theme().eye.ink);
        return;
    }
    painter.setPen(roundPen(theme().eye.ink, 0.05));
    painter.drawLine(centre - QPointF(0.07, 0.07), centre + QPointF(0.07, 0.07));
    painter.drawLine(centre - QPointF(0.07, -0.07), centre + QPointF(0.07, -0.07));
}

} // namespace

Hue usualHue(int seat)
{
    return std::array{Hue::Green, Hue::Blue, Hue::Coral, Hue::Violet}[seat];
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
    const int shape = ((static_cast<int>(piece.hue) * 4 + piece.seat) * 4 + static_cast<int>(piece.in)) * 4 +
                      static_cast<int>(piece.out);
    paintCached(painter, cell, "piece" + QString::number(shape),
                [&piece](QPainter& sprite, const QRectF& rect) { drawPiece(sprite, rect, piece); });
}

void paintHead(QPainter& painter, const QRectF& cell, Hue hue, Direction heading, Mood mood)
{
    const PainterScope scope(painter);
    painter.translate(cell.center());
    painter.scale(cell.width(), cell.height());
    painter.rotate(angleOf(heading));
    if (mood == Mood::Hungry) {
        painter.setPen(roundPen(theme().tongue, 0.08));
        painter.drawPolyline(QPolygonF({{0.4, 0}, {0.7, 0}, {0.8, -0.09}, {0.7, 0}, {0.8, 0.09}}));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent(hue));
    painter.drawEllipse(QPointF(), 0.52, 0.48);
    if (mood == Mood::Digging) {
        painter.setPen(roundPen(theme().eye.ink, 0.05));
        painter.setBrush(theme().star);
        painter.drawChord(QRectF(-0.62, -0.58, 1.16, 1.16), 90 * 16, 180 * 16);
    }
    paintEye(painter, {0.1, -0.22}, mood);
    paintEye(painter, {0.1, 0.22}, mood);
}

void paintSnake(QPainter& painter, const Start& start, int seat, qreal side)
{
    const std::vector<Cell>& body = start.body;
    const int last = static_cast<int>(body.size()) - 1;
    for (int i = 0; i <= last; ++i) {
        const Direction out = i < last ? directionBetween(body[i], body[i + 1]).value_or(start.heading) : start.heading;
        const Direction in = i > 0 ? directionBetween(body[i - 1], body[i]).value_or(out) : out;
        paintPiece(painter, cellBox(body[i], side),
                   {.seat = seat, .in = in, .out = out, .tailAt = -i - 0.25, .headAt = qreal(last - i)});
    }
    if (last >= 0)
        paintHead(painter, cellBox(body.back(), side), usualHue(seat), start.heading, Mood::Hungry);
}

void paintLevel(QPainter& painter, const QRectF& rect, const Level& level)
{
    const qreal exact = std::min(rect.width() / level.size.width, rect.height() / level.size.height);
    const qreal side = exact >= 6 ? std::floor(exact) : exact;
    const QSizeF field = QSizeF(level.size.width, level.size.height) * side;
    const PainterScope scope(painter);
    painter.translate((rect.center() - QPointF(field.width(), field.height()) / 2).toPoint());
    paintTerrain(painter, {{}, field}, level, Terrain(level), side);
    // On a thumbnail, food is drawn large enough to be seen; and only so much of it.
    for (const Food& food : level.food | std::views::take(500))
        paintFood(painter, centredSquare(cellBox(food.cell, side).center(), std::max(side, 7.0)).toRect(), food.kind);
    if (!level.snakes.empty() && level.snakes.front().body.size() <= 2000)
        paintSnake(painter, level.snakes.front(), 0, side);
}

} // namespace recre::snake
