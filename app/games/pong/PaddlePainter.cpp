#include "app/games/pong/PaddlePainter.h"

#include "app/kit/theme/Appearance.h"

// Each style is painted in a space where the paddle is one unit wide, and `length` long, from the origin.
namespace recre::pong {
namespace {

QColor shadeOf(const QColor& colour)
{
    return mix(colour, theme().court.fill, 0.45);
}

QColor highlightOf(const QColor& colour)
{
    return mix(colour, Qt::white, 0.6);
}

QPainterPath roundedBar(qreal length, qreal radius)
{
    QPainterPath bar;
    bar.addRoundedRect(QRectF(0, 0, 1, length), radius, radius);
    return bar;
}

QPainterPath shapeOf(const QPolygonF& corners)
{
    QPainterPath shape;
    shape.addPolygon(corners);
    shape.closeSubpath();
    return shape;
}

void paintPlainPaddle(QPainter& painter, qreal length, const QColor& colour)
{
    painter.fillPath(roundedBar(length, 0.45), colour);
    fillRounded(painter, {0.58, 0.4, 0.18, length - 0.8}, 1, highlightOf(colour));
}

void paintCandy(QPainter& painter, qreal length, const QColor& colour)
{
    const QPainterPath bar = roundedBar(length, 0.5);
    painter.fillPath(bar, colour);
    for (int stripe = 0; stripe < length / 0.9; ++stripe) {
        const QPainterPath band = shapeOf(QPolygonF({{-0.1, 0.8}, {1.1, 0.1}, {1.1, 0.46}, {-0.1, 1.16}}));
        painter.fillPath(bar & band.translated(0, stripe * 0.9), Qt::white);
    }
}

void paintPencil(QPainter& painter, qreal length, const QColor& colour)
{
    fillRounded(painter, {0, length - 0.9, 1, 0.9}, 0.3, QColor(0xFFC4D6));
    painter.fillRect(QRectF(0, 0.95, 1, length - 1.7), colour);
    painter.fillRect(QRectF(0, 0.95, 0.28, length - 1.7), mix(colour, shadeOf(colour), 0.5));
    painter.fillRect(QRectF(0.72, 0.95, 0.28, length - 1.7), mix(colour, Qt::white, 0.35));
    painter.fillRect(QRectF(0, length - 0.85, 1, 0.36), QColor(0xE4E8F0));
    painter.fillRect(QRectF(0, length - 0.7, 1, 0.06), QColor(0x9AA3B8));
    painter.fillPath(
        shapeOf(QPolygonF(
            {{0.5, 0}, {1, 0.95}, {0.84, 1.1}, {0.67, 0.97}, {0.5, 1.12}, {0.33, 0.97}, {0.16, 1.1}, {0, 0.95}})),
        QColor(0xFFE3B3));
    painter.fillPath(shapeOf(QPolygonF({{0.5, 0}, {0.72, 0.42}, {0.28, 0.42}})), colour);
}

void paintBamboo(QPainter& painter, qreal length, const QColor& colour)
{
    const int stems = std::max(2, qRound(length / 1.4));
    const qreal pitch = (length - 0.2) / stems;
    for (int stem = 0; stem < stems; ++stem) {
        const qreal top = 0.1 + stem * pitch;
        QPainterPath waist({0.02, top});
        waist.quadTo(0.22, top + pitch / 2, 0.02, top + pitch);
        waist.lineTo(0.98, top + pitch);
        waist.quadTo(0.78, top + pitch / 2, 0.98, top);
        painter.fillPath(waist, colour);
        fillRounded(painter, {0.62, top + 0.3, 0.1, pitch - 0.6}, 1, highlightOf(colour));
    }
    for (int joint = 0; joint <= stems; ++joint) {
        const qreal top = joint * pitch;
        fillRounded(painter, {0, top, 1, 0.2}, 1, QColor(0xFFE9A8));
        if (joint == 0 || joint == stems)
            continue;
        QPainterPath leaf({0.6, top + 0.1});
        leaf.quadTo(-0.05, top + 0.2, 0.06, top + 1);
        leaf.quadTo(0.62, top + 0.7, 0.6, top + 0.1);
        painter.fillPath(leaf, QColor(0x2C8A47));
    }
}

void paintBrickPaddle(QPainter& painter, qreal length, const QColor& colour)
{
    painter.fillPath(roundedBar(length, 0.12), mix(colour, Qt::white, 0.8));
    const int rows = qRound(length / 0.52);
    const qreal pitch = (length - 0.06) / rows;
    for (int row = 0; row < rows; ++row) {
        const qreal joint = row % 2 == 0 ? 0.35 : 0.65;
        const qreal top = 0.06 + row * pitch;
        const QColor darker = mix(colour, shadeOf(colour), 0.45);
        fillRounded(painter, {0.05, top, joint - 0.085, pitch - 0.07}, 0.06, row % 3 == 0 ? darker : colour);
        fillRounded(painter, {joint + 0.035, top, 0.915 - joint, pitch - 0.07}, 0.06, row % 3 == 1 ? darker : colour);
    }
}

void paintPiano(QPainter& painter, qreal length, const QColor& colour)
{
    painter.fillPath(roundedBar(length, 0.2), colour);
    const int keys = qRound(length / 0.48) - 1;
    const qreal pitch = (length - 0.56) / keys;
    for (int key = 0; key < keys; ++key)
        fillRounded(painter, {0.3, 0.31 + key * pitch, 0.7, pitch - 0.06}, 0.06,
                    key % 3 == 1 ? highlightOf(colour) : QColor(Qt::white));
    for (int key = 1; key < keys; ++key) {
        if (key % 7 != 3 && key % 7 != 0)
            fillRounded(painter, {0.28, 0.16 + key * pitch, 0.42, 0.24}, 0.04, theme().eye.ink);
    }
}

void paintSurfboard(QPainter& painter, qreal length, const QColor& colour)
{
    QPainterPath board({0.5, 0});
    board.cubicTo(0.85, 0.25, 1, 0.8, 1, 1.6);
    board.cubicTo(1, length - 1.2, 1, length - 0.8, 0.82, length);
    board.lineTo(0.5, length - 0.26);
    board.lineTo(0.18, length);
    board.cubicTo(0, length - 0.8, 0, length - 1.2, 0, 1.6);
    board.cubicTo(0, 0.8, 0.15, 0.25, 0.5, 0);
    painter.fillPath(board, colour);
    fillRounded(painter, {0.44, 0.15, 0.12, length - 0.45}, 1, QColor(Qt::white));
    const QPainterPath chevron =
        shapeOf(QPolygonF({{-0.1, 0.3}, {0.5, 0}, {1.1, 0.3}, {1.1, 0.52}, {0.5, 0.22}, {-0.1, 0.52}}));
    painter.fillPath(board & chevron.translated(0, length * 0.62), theme().star);
    painter.fillPath(board & chevron.translated(0, length * 0.62 + 0.34), Qt::white);
    for (int petal = 0; petal < 5; ++petal)
        fillDisc(painter, QPointF(0.5, length * 0.36) + QLineF::fromPolar(0.2, 18 + 72 * petal).p2(), 0.15, Qt::white);
    fillDisc(painter, {0.5, length * 0.36}, 0.12, theme().star);
}

void paintRocket(QPainter& painter, qreal length, const QColor& colour)
{
    const qreal base = length - 0.75;
    for (const auto& [half, reach, fire] : {std::tuple{0.4, 0.75, QColor(0xFF7A2F)}, {0.22, 0.48, theme().star}}) {
        QPainterPath flame({0.5 - half * 0.6, base - 0.1});
        flame.quadTo(0.5 - half, base + reach * 0.4, 0.5, base + reach);
        flame.quadTo(0.5 + half, base + reach * 0.4, 0.5 + half * 0.6, base - 0.1);
        painter.fillPath(flame, fire);
    }
    painter.fillPath(shapeOf(QPolygonF({{0.5, base - 1.5},
                                        {1, base - 0.6},
                                        {1, base + 0.35},
                                        {0.7, base - 0.1},
                                        {0.3, base - 0.1},
                                        {0, base + 0.35},
                                        {0, base - 0.6}})),
                     Qt::white);
    QPainterPath hull({0.5, 0});
    hull.cubicTo(0.85, 0.3, 0.96, 0.8, 0.96, 1.3);
    hull.quadTo(0.96, base - 0.9, 0.74, base);
    hull.lineTo(0.26, base);
    hull.quadTo(0.04, base - 0.9, 0.04, 1.3);
    hull.cubicTo(0.04, 0.8, 0.15, 0.3, 0.5, 0);
    painter.fillPath(hull, colour);
    QPainterPath nose;
    nose.addRect(QRectF(0, -0.1, 1, 0.8));
    painter.fillPath(hull & nose, Qt::white);
    for (int porthole = 0; porthole < std::max(1, static_cast<int>(length - 2.8)); ++porthole) {
        fillDisc(painter, {0.5, 1.3 + porthole * 0.9}, 0.3, Qt::white);
        fillDisc(painter, {0.5, 1.3 + porthole * 0.9}, 0.2, 0x2F5FB8);
    }
}

} // namespace

void paintPaddle(QPainter& painter, const QRectF& rect, PaddleStyle style, const QColor& colour)
{
    // Indexed by PaddleStyle.
    constexpr std::array painters{paintPlainPaddle, paintCandy, paintPencil,    paintBamboo,
                                  paintBrickPaddle, paintPiano, paintSurfboard, paintRocket};
    const PainterScope scope(painter);
    painter.translate(rect.topLeft());
    painter.scale(rect.width(), rect.width());
    painters[static_cast<std::size_t>(style)](painter, rect.height() / rect.width(), colour);
}

} // namespace recre::pong
