#include "app/games/snake/painting/SceneryPainter.h"

// The functions in the anonymous namespace paint in a space where the cell is the square from 0,0 to 1,1, for walls,
// or is one unit wide and centred on the origin, for decorations.
namespace recre::snake {
namespace {

constexpr unsigned decorationKinds = 3;
/// About one cell in this many is decorated.
constexpr unsigned cellsPerDecoration = 7;

void paintBricks(QPainter& painter, const Theme& colours, bool isTop)
{
    const QColor mortar = withAlpha(colours.wall.ink, 0.35);
    fillRounded(painter, {0.48, 0.54, 0.34, 0.07}, 1, mortar);
    if (!isTop) {
        fillRounded(painter, {0.18, 0.26, 0.34, 0.07}, 1, mortar);
        return;
    }
    for (const auto& [x, y, radius] :
         {std::tuple{0.22, 0.2, 0.11}, {0.39, 0.23, 0.14}, {0.3, 0.38, 0.075}, {0.56, 0.17, 0.085}})
        fillDisc(painter, {x, y}, radius, 0x6DB356);
    fillDisc(painter, {0.37, 0.22}, 0.05, 0xFFD9E6);
}

void paintSandcastle(QPainter& painter, const Theme& colours, bool isTop)
{
    const QColor light = mix(colours.wall.fill, 0xFFE9B0, 0.45);
    if (isTop) {
        fillRounded(painter, {0.12, 0.22, 0.76, 0.12}, 0.03, light);
        for (const qreal left : {0.12, 0.41, 0.7})
            fillRounded(painter, {left, 0.1, 0.18, 0.2}, 0.03, light);
        fillRounded(painter, {0.39, 0.44, 0.22, 0.3}, 1, colours.wall.ink);
        fillRounded(painter, {0.39, 0.6, 0.22, 0.16}, 0.02, colours.wall.ink);
        return;
    }
    for (const QPointF grain : {QPointF(0.25, 0.2), {0.7, 0.3}, {0.42, 0.48}, {0.2, 0.66}, {0.76, 0.66}})
        fillDisc(painter, grain, 0.045, grain.x() < 0.5 ? light : colours.wall.ink);
}

void paintFir(QPainter& painter, const Theme& colours, bool isTop)
{
    painter.setPen(roundPen(colours.wall.ink, 0.04));
    painter.setBrush(colours.wall.ink);
    const qreal top = isTop ? 0.36 : 0.24;
    painter.drawPolygon(QPolygonF({{0.5, top}, {0.64, top + 0.19}, {0.36, top + 0.19}}));
    painter.drawPolygon(QPolygonF({{0.5, top + 0.1}, {0.71, top + 0.37}, {0.29, top + 0.37}}));
    if (!isTop)
        return;
    // The snow leaves a rim of wall, so that the wall's outline stays whole against a white ground.
    fillRounded(painter, {0.08, 0.06, 0.84, 0.16}, 1, colours.eye.fill);
    for (const auto& [x, radius] : {std::pair{0.24, 0.11}, {0.48, 0.075}, {0.73, 0.12}})
        fillDisc(painter, {x, 0.2}, radius, colours.eye.fill);
}

void paintWindow(QPainter& painter, const Theme& colours, bool isLit)
{
    fillRounded(painter, {0.28, 0.2, 0.44, 0.5}, 0.1, colours.wall.ink);
    if (!isLit)
        return;
    for (const QPointF pane : {QPointF(0.325, 0.245), {0.52, 0.245}, {0.325, 0.47}, {0.52, 0.47}})
        fillRounded(painter, {pane, QSizeF(0.155, 0.185)}, 0.04, mix(colours.star, Qt::white, 0.35));
}

/// Paints `count` lines from the origin, evenly spread.
void paintRays(QPainter& painter, int count, qreal length, const QPen& pen)
{
    QPainterPath rays;
    for (int ray = 0; ray < count; ++ray) {
        rays.moveTo({});
        rays.lineTo(QLineF::fromPolar(length, 90 + 360.0 * ray / count).p2());
    }
    painter.strokePath(rays, pen);
}

void decorateGarden(QPainter& painter, unsigned kind, const QColor& ground)
{
    const QColor leaf = mix(ground, 0x4FA34F, 0.42);
    if (kind == 0) {
        for (int petal = 0; petal < 5; ++petal)
            fillDisc(painter, QLineF::fromPolar(0.1, 18 + 72 * petal).p2(), 0.065,
                     mix(ground, Qt::white, ground.lightness() > 128 ? 0.9 : 0.2));
        fillDisc(painter, {}, 0.05, mix(ground, 0xFFC23D, 0.45));
    } else if (kind == 1) {
        QPainterPath blades;
        for (const QPointF tip : {QPointF(-0.17, -0.06), {0.01, -0.16}, {0.18, -0.04}}) {
            blades.moveTo(tip.x() * 0.35, 0.14);
            blades.quadTo({tip.x() * 0.4, 0}, tip);
        }
        painter.strokePath(blades, roundPen(leaf, 0.05));
    } else {
        for (int lobe = 0; lobe < 3; ++lobe)
            fillDisc(painter, QLineF::fromPolar(0.068, 90 + 120 * lobe).p2(), 0.06, leaf);
        painter.setPen(roundPen(leaf, 0.03));
        painter.drawLine(QLineF(0, 0, 0.03, 0.17));
    }
}

void decorateBeach(QPainter& painter, unsigned kind, const QColor& ground)
{
    const QColor shell = mix(ground, 0xEE8866, 0.4);
    if (kind == 0) {
        painter.rotate(14);
        paintRays(painter, 5, 0.15, roundPen(shell, 0.085));
        fillDisc(painter, {}, 0.025, ground);
    } else if (kind == 1) {
        QPainterPath ripples;
        for (const QPointF start : {QPointF(-0.25, -0.07), {-0.15, 0.09}}) {
            ripples.moveTo(start);
            ripples.cubicTo(start + QPointF(0.14, -0.13), start + QPointF(0.26, 0.13), start + QPointF(0.4, 0));
        }
        painter.strokePath(ripples, roundPen(mix(ground, 0xC8963C, 0.4), 0.04));
    } else {
        painter.rotate(-18);
        painter.setPen(roundPen(shell, 0.03));
        painter.setBrush(mix(ground, Qt::white, ground.lightness() > 128 ? 0.7 : 0.1));
        for (int rib = 0; rib < 4; ++rib)
            painter.drawPie(QRectF(-0.25, -0.13, 0.5, 0.5), (38 + 26 * rib) * 16, 26 * 16);
    }
}

void decorateSnow(QPainter& painter, unsigned kind, const QColor& ground)
{
    const QColor frost = mix(ground, 0x8FB0DC, 0.42);
    if (kind == 0) {
        painter.setPen(roundPen(frost, 0.035));
        for (int arm = 0; arm < 6; ++arm) {
            painter.drawLine(QLineF(0, 0, 0, 0.21));
            painter.drawPolyline(QPolygonF({{-0.055, 0.17}, {0, 0.115}, {0.055, 0.17}}));
            painter.rotate(60);
        }
    } else if (kind == 1) {
        for (const QPointF paw : {QPointF(-0.11, 0.12), {0.11, -0.08}}) {
            fillDisc(painter, paw, 0.052, frost);
            for (const int angle : {30, 80, 130})
                fillDisc(painter, paw + QLineF::fromPolar(0.095, angle).p2(), 0.027, frost);
        }
    } else {
        QPainterPath drift({-0.25, 0.08});
        drift.quadTo(-0.08, -0.17, 0.08, 0.05);
        drift.quadTo(0.17, -0.04, 0.26, 0.08);
        painter.strokePath(drift, roundPen(frost, 0.04));
    }
}

void decorateNight(QPainter& painter, unsigned kind, const QColor& ground)
{
    const QColor glimmer = mix(ground, 0xC9D2FF, 0.36);
    if (kind == 0) {
        QPainterPath sparkle({0, -0.19});
        for (const QPointF tip : {QPointF(0.15, 0), {0, 0.19}, {-0.15, 0}, {0, -0.19}})
            sparkle.quadTo({}, tip);
        painter.fillPath(sparkle, mix(ground, 0xC9D2FF, 0.5));
    } else if (kind == 1) {
        const QPolygonF constellation({{-0.24, 0.12}, {-0.07, -0.02}, {0.1, 0.06}, {0.23, -0.16}});
        painter.setPen(roundPen(mix(ground, glimmer, 0.5), 0.018));
        painter.drawPolyline(constellation);
        for (const QPointF star : constellation)
            fillDisc(painter, star, 0.034, glimmer);
    } else {
        fillDisc(painter, {}, 0.14, glimmer);
        fillDisc(painter, {0.07, -0.04}, 0.125, ground);
    }
}

} // namespace

void paintWallDetails(QPainter& painter, const QRectF& box, Landscape landscape, bool isTop)
{
    const PainterScope scope(painter);
    painter.translate(box.topLeft());
    painter.scale(box.width(), box.height());
    const Theme& colours = themeOf(landscape);
    switch (landscape) {
    case Landscape::Garden:
        return paintBricks(painter, colours, isTop);
    case Landscape::Beach:
        return paintSandcastle(painter, colours, isTop);
    case Landscape::Snow:
        return paintFir(painter, colours, isTop);
    case Landscape::Night:
        return paintWindow(painter, colours, isTop);
    }
}

void paintDecoration(QPainter& painter, const QRectF& box, Landscape landscape, Cell cell)
{
    // A hash of the cell scatters the decorations, and always in the same way.
    unsigned scatter = static_cast<unsigned>(cell.x) * 0x9E3779B1U ^ static_cast<unsigned>(cell.y + 5) * 0x85EBCA6BU;
    scatter = (scatter ^ scatter >> 15U) * 0x2C1B3C6DU >> 12U;
    if (scatter % cellsPerDecoration != 0)
        return;
    const unsigned kind = scatter / cellsPerDecoration % decorationKinds;
    const int square = (cell.x + cell.y) % 2;
    const QString key = QString("decoration%1%2%3").arg(static_cast<int>(landscape)).arg(kind).arg(square);
    paintCached(painter, box, key, [=](QPainter& sprite, const QRectF& rect) {
        constexpr std::array painters{decorateGarden, decorateBeach, decorateSnow, decorateNight};
        // Food is in the middle of its cell, and a decoration is not.
        sprite.translate(rect.center() + QPointF(square == 0 ? 0.12 : -0.12, kind == 1 ? 0.14 : -0.12) * rect.width());
        sprite.scale(rect.width() * 1.2, rect.height() * 1.2);
        painters[static_cast<std::size_t>(landscape)](sprite, kind, themeOf(landscape).grass[square]);
    });
}

} // namespace recre::snake
