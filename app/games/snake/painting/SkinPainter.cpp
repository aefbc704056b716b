#include "app/games/snake/painting/SkinPainter.h"

#include "app/kit/theme/Appearance.h"

// Motifs are painted around the origin, on a body of full width that heads right.
namespace recre::snake {
namespace {

/// The ends of a snake are painted anew on each frame. On cells of this side or more, sprites make that quicker.
constexpr qreal smallestSpriteSide = 80;

/// Maps the space of a motif at `place` along the body to that of the cell.
QTransform frameAt(const Piece& piece, qreal place, bool isUpright = false)
{
    // The middle of a bend lies a little towards its inner corner.
    const QPointF inwards = (vectorOf(piece.out) - vectorOf(piece.in)) * 0.05 * (1 - 2 * std::abs(place));
    const qreal scale = piece.widthAt(place) / bodyWidth * std::clamp((place - piece.tailAt - 0.1) * 2.5, 0.01, 1.0);
    const QPointF centre = piece.pointAt(place) + inwards * scale;
    return QTransform::fromTranslate(centre.x(), centre.y())
        .rotate(isUpright ? 0 : angleBetween(piece.in, piece.out, place + 0.5))
        .scale(scale, scale);
}

/// Paints a gold or white shape, with an outline that keeps it visible on a pale body.
void paintBright(QPainter& painter, const QPainterPath& shape, const QColor& colour, const SnakeStyle& look)
{
    painter.strokePath(shape, roundPen(look.shade(), 0.055));
    painter.fillPath(shape, colour);
}

QPainterPath closedPath(const QPolygonF& corners)
{
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath diamondPath(qreal length, qreal width)
{
    return closedPath(QPolygonF({{-length, 0}, {0, -width}, {length, 0}, {0, width}}));
}

void paintSeatMark(QPainter& painter, const SnakeStyle& look)
{
    painter.setPen(roundPen(look.ink(), 0.11));
    painter.setBrush(Qt::NoBrush);
    if (look.seat == 0)
        fillDisc(painter, {}, 0.1, look.ink());
    else if (look.seat == 1)
        painter.drawLine(QLineF(0, -0.22, 0, 0.22));
    else if (look.seat == 2)
        painter.drawPolyline(QPolygonF({{-0.1, -0.19}, {0.1, 0}, {-0.1, 0.19}}));
    else
        painter.drawEllipse(QPointF(), 0.16, 0.16);
}

void paintDragonScales(QPainter& painter, const SnakeStyle& look)
{
    painter.setPen(roundPen(look.ink(), 0.045));
    for (const qreal top : {-0.32, 0.06})
        painter.drawArc(QRectF(-0.1, top, 0.3, 0.26), 100 * 16, 160 * 16);
    paintBright(painter, closedPath(QPolygonF({{-0.24, 0}, {0.16, -0.1}, {0.09, 0}, {0.16, 0.1}})), theme().star, look);
}

void paintCar(QPainter& painter, const SnakeStyle& look)
{
    fillRounded(painter, {-0.25, -0.14, 0.5, 0.28}, 0.1, theme().star);
    fillRounded(painter, {0.03, -0.1, 0.09, 0.2}, 0.03, look.shade());
    fillRounded(painter, {-0.18, -0.09, 0.06, 0.18}, 0.03, look.shade());
}

/// Paints the motif in the middle of a cell.
void paintMiddle(QPainter& painter, const SnakeStyle& look, bool isOdd)
{
    const QColor gold = theme().star;
    const QColor white = theme().eye.fill;
    switch (look.skin) {
    case SnakeSkin::Plain:
        return paintSeatMark(painter, look);
    case SnakeSkin::Dots:
        fillDisc(painter, {-0.03, isOdd ? 0.1 : -0.1}, 0.19, look.shade());
        fillDisc(painter, {-0.03, isOdd ? 0.1 : -0.1}, 0.165, gold);
        return fillDisc(painter, {0.14, isOdd ? -0.21 : 0.21}, 0.07, look.ink());
    case SnakeSkin::Stripes:
        return fillRounded(painter, {-0.08, -0.33, 0.16, 0.66}, 1, look.shade());
    case SnakeSkin::Road:
        return isOdd ? fillRounded(painter, {-0.12, -0.035, 0.24, 0.07}, 1, white) : paintCar(painter, look);
    case SnakeSkin::Diamonds:
        painter.fillPath(diamondPath(0.4, 0.3), look.ink());
        return paintBright(painter, diamondPath(0.19, 0.14), gold, look);
    case SnakeSkin::Hearts:
        return paintBright(painter, heartPath(0.275), isOdd ? white : QColor(0xFFB3CF), look);
    case SnakeSkin::Stars:
        paintStar(painter, centredSquare({}, 0.64), look.shade());
        return paintStar(painter, centredSquare({}, 0.54), gold);
    case SnakeSkin::Scales:
        return paintDragonScales(painter, look);
    case SnakeSkin::Flowers:
        return paintSkinFlower(painter, look);
    case SnakeSkin::Lightning:
        return paintBright(
            painter,
            closedPath(
                QPolygonF({{-0.42, 0.1}, {0.06, -0.25}, {0.05, -0.04}, {0.42, -0.1}, {-0.06, 0.25}, {-0.05, 0.04}})),
            isOdd ? white : gold, look);
    case SnakeSkin::Zigzag:
        break;
    }
}

/// Paints the motif between two cells.
void paintJoint(QPainter& painter, const SnakeStyle& look)
{
    switch (look.skin) {
    case SnakeSkin::Dots:
        return fillDisc(painter, {}, 0.11, look.ink());
    case SnakeSkin::Stripes:
        return painter.fillRect(QRectF(-0.13, -0.34, 0.26, 0.68), look.ink());
    case SnakeSkin::Road:
        return fillRounded(painter, {-0.12, -0.035, 0.24, 0.07}, 1, theme().eye.fill);
    case SnakeSkin::Diamonds:
        fillDisc(painter, {0, -0.2}, 0.06, look.shade());
        return fillDisc(painter, {0, 0.2}, 0.06, look.shade());
    case SnakeSkin::Hearts:
        return fillDisc(painter, {}, 0.05, look.ink());
    case SnakeSkin::Stars:
        painter.fillPath(diamondPath(0.07, 0.09).translated(0, -0.17), look.ink());
        return fillDisc(painter, {0, 0.18}, 0.04, look.ink());
    case SnakeSkin::Scales:
        return paintDragonScales(painter, look);
    case SnakeSkin::Flowers: {
        QPainterPath leaves({-0.1, 0});
        for (const qreal side : {-1, 1}) {
            leaves.quadTo(-0.12, side * 0.22, 0.12, side * 0.24);
            leaves.quadTo(0.12, side * 0.03, -0.1, 0);
        }
        return paintBright(painter, leaves, 0xA8E07A, look);
    }
    default:
        break;
    }
}

void paintMotif(QPainter& painter, const SnakeStyle& look, bool isJoint, bool isOdd, qreal side)
{
    const auto paintShapes = [&](QPainter& target) {
        isJoint ? paintJoint(target, look) : paintMiddle(target, look, isOdd);
    };
    if (side < smallestSpriteSide || look.skin == SnakeSkin::Plain || look.skin == SnakeSkin::Zigzag)
        return paintShapes(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(1 / side, 1 / side);
    paintCached(painter, centredSquare({}, side),
                (isJoint ? "joint"
                 : isOdd ? "odd"
                         : "even") +
                    look.cacheKey(),
                [&](QPainter& sprite, const QRectF& rect) {
                    sprite.translate(rect.center());
                    sprite.scale(side, side);
                    paintShapes(sprite);
                });
}

/// Paints a line along the body, which swings `swing` to each side twice in a cell.
void paintAlong(QPainter& painter, const Piece& piece, const QColor& colour, qreal width, qreal swing)
{
    constexpr int strokes = 8;
    const auto pointAt = [&](qreal place) {
        return frameAt(piece, place).map(QPointF(0, swing * (std::abs(std::remainder(place, 0.5)) * 8 - 1)));
    };
    for (int stroke = 0; stroke < strokes; ++stroke) {
        const qreal from = std::max(qreal(stroke) / strokes - 0.5, piece.tailAt + 0.2);
        const qreal to = std::min(qreal(stroke + 1) / strokes - 0.5, piece.headAt);
        if (from >= to)
            continue;
        painter.setPen(roundPen(colour, width * piece.widthAt(from) / bodyWidth));
        painter.drawLine(pointAt(from), pointAt(to));
    }
}

} // namespace

void paintSkin(QPainter& painter, const Piece& piece, qreal side)
{
    SnakeStyle look = piece.look;
    if (look.sharesSkin && piece.isOdd)
        look.skin = SnakeSkin::Plain;
    if (look.skin == SnakeSkin::Road)
        paintAlong(painter, piece, look.shade(), 0.42, 0);
    else if (look.skin == SnakeSkin::Zigzag)
        paintAlong(painter, piece, look.ink(), 0.12, 0.17);

    const bool isUpright = look.skin == SnakeSkin::Hearts || look.skin == SnakeSkin::Stars;
    for (const qreal place : {0.5, 0.0, -0.5}) {
        const bool isInPortal = place < 0 ? piece.leavesPortal : place > 0 && piece.entersPortal;
        if (place < piece.tailAt + 0.1 || place > piece.headAt || isInPortal || (place != 0 && look.sharesSkin))
            continue;
        const PainterScope scope(painter);
        painter.setTransform(frameAt(piece, place, isUpright && place == 0), true);
        paintMotif(painter, look, place != 0, piece.isOdd, side);
    }
}

void paintSkinFlower(QPainter& painter, const SnakeStyle& look)
{
    for (const auto& [radius, colour] : {std::pair{0.125, look.shade()}, {0.1, theme().eye.fill}}) {
        for (int petal = 0; petal < 5; ++petal)
            fillDisc(painter, QLineF::fromPolar(0.16, 72 * petal).p2(), radius, colour);
    }
    fillDisc(painter, {}, 0.095, theme().star);
}

} // namespace recre::snake
