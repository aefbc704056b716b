#include "app/games/morpion/Stroke.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Tween.h"
#include "core/play/Random.h"

#include <QtMath>

namespace recre::morpion {
namespace {

/// The part of a stroke that is drawn so far, with its colour and width.
struct Trace {
    Stroke stroke;
    qreal share;
    QColor colour;
    qreal width;

    QColor paler(qreal amount) const { return mix(colour, Qt::white, amount); }
    QColor darker(qreal amount) const { return mix(colour, Qt::black, amount); }

    void paintLine(QPainter& painter, const QBrush& brush, qreal widths) const
    {
        painter.strokePath(stroke.pathTo(share), QPen(brush, width * widths, Qt::SolidLine, Qt::RoundCap));
    }

    /// Calls `paint` about every `spacing` widths, with the origin on the stroke and a unit of one width. A line has an
    /// odd number of places, so that the two of a cross share the middle one, and a ring an even number.
    void repeat(QPainter& painter, qreal spacing, const std::function<void(int index, qreal heading)>& paint) const
    {
        const int gaps = 2 * std::max(1, qRound(stroke.length / (width * spacing * 2)));
        for (int index = 0; index < (stroke.isRing() ? gaps : gaps + 1) && index <= share * gaps; ++index) {
            const PainterScope scope(painter);
            const qreal place = qreal(index) / gaps;
            painter.translate(stroke.pointAt(place));
            painter.scale(width, width);
            paint(index, stroke.headingAt(place));
        }
    }
};

/// A repeating texture of `count` specks.
QBrush chalkDust(const QPainter& painter, const Trace& trace, int count)
{
    const qreal side = std::max(8.0, std::round(trace.width * 3));
    const QString key = "chalk" + trace.colour.name() + QString::number(count);
    return cachedPixmap(painter, {side, side}, key, [&](QPainter& tile, const QRectF& rect) {
        constexpr int steps = 1000;
        Random random(count);
        tile.setPen(Qt::NoPen);
        tile.setBrush(withAlpha(trace.colour, 0.85));
        for (int speck = 0; speck < count; ++speck) {
            const QPointF place{qreal(random.below(steps)), qreal(random.below(steps))};
            const qreal radius = std::max(0.45, rect.width() * random.between(8, 24) / steps);
            tile.drawEllipse(place * rect.width() / steps, radius, radius);
        }
    });
}

void paintChalk(QPainter& painter, const Trace& trace)
{
    trace.paintLine(painter, chalkDust(painter, trace, 160), 1.5);
    trace.paintLine(painter, withAlpha(trace.colour, 0.5), 1.05);
    trace.paintLine(painter, chalkDust(painter, trace, 800), 1.15);
}

void paintBrush(QPainter& painter, const Trace& trace)
{
    // The brush is pressed hard at first, then lifted, and its bristles part.
    const auto halfWidth = [&trace](qreal place) { return trace.width * (0.72 - 0.32 * place * place); };
    const auto band = [&](qreal left, qreal right, qreal from, qreal to, const QColor& colour, bool isPointed) {
        constexpr int steps = 40;
        QPolygonF outline;
        for (int step = 0; step <= steps && from < trace.share; ++step) {
            const qreal place = std::min(trace.share, std::lerp(from, to, qreal(step) / steps));
            const qreal along = (place - from) / (to - from);
            const qreal spread = (right - left) / 2 * (isPointed ? swell(along) : std::min(1.0, 7 * (1 - along)));
            const QPointF across = QLineF::fromPolar(halfWidth(place), trace.stroke.headingAt(place) + 90).p2();
            const QPointF middle = trace.stroke.pointAt(place) + across * (left + right) / 2;
            outline.prepend(middle - across * spread);
            outline.append(middle + across * spread);
        }
        painter.setBrush(colour);
        painter.drawPolygon(outline, Qt::WindingFill);
    };
    painter.setPen(Qt::NoPen);
    fillDisc(painter, trace.stroke.start, halfWidth(0), trace.colour);
    band(-1, -0.2, 0, 0.95, trace.colour, false);
    band(-0.5, 0.5, 0, 1, trace.colour, false);
    band(0.2, 1, 0, 0.9, trace.colour, false);
    band(-0.65, -0.35, 0.03, 0.5, trace.paler(0.7), true);
    band(0.22, 0.48, 0.2, 0.8, trace.paler(0.4), true);
    band(-0.25, -0.08, 0.45, 0.92, trace.darker(0.25), true);
}

void paintRope(QPainter& painter, const Trace& trace)
{
    trace.paintLine(painter, trace.darker(0.4), 1.15);
    trace.repeat(painter, 0.62, [&](int index, qreal heading) {
        painter.rotate(48 - heading);
        painter.setPen(QPen(trace.darker(0.4), 0.09));
        painter.setBrush(index % 2 == 0 ? trace.colour : trace.paler(0.4));
        painter.drawRoundedRect(QRectF(-0.76, -0.26, 1.52, 0.52), 0.4, 0.26);
    });
}

void paintNeon(QPainter& painter, const Trace& trace)
{
    for (const qreal widths : {2.3, 1.85, 1.45})
        trace.paintLine(painter, withAlpha(trace.colour, 0.14), widths);
    trace.paintLine(painter, trace.colour, 1.05);
    trace.paintLine(painter, trace.paler(0.9), 0.34);
}

void paintBeads(QPainter& painter, const Trace& trace)
{
    trace.paintLine(painter, trace.darker(0.3), 0.3);
    trace.repeat(painter, 1.1, [&](int index, qreal /*heading*/) {
        const qreal radius = index % 2 == 0 ? 0.68 : 0.54;
        fillDisc(painter, {}, radius, trace.darker(0.25));
        fillDisc(painter, QPointF(-0.06, -0.08) * radius, radius * 0.86,
                 index % 2 == 0 ? trace.colour : trace.paler(0.35));
        fillDisc(painter, QPointF(-0.33, -0.36) * radius, radius * 0.24, trace.paler(0.85));
    });
}

void paintFlowers(QPainter& painter, const Trace& trace)
{
    trace.paintLine(painter, trace.colour, 0.62);
    trace.repeat(painter, 1.7, [&](int index, qreal heading) {
        painter.rotate(-heading);
        if (index % 2 == 1) {
            QPainterPath leaves({0.3, -0.8});
            leaves.quadTo({0.55, -0.1}, {-0.15, 0});
            leaves.quadTo({0.55, 0.1}, {0.3, 0.8});
            leaves.quadTo({-0.35, 0.6}, {-0.15, 0});
            leaves.quadTo({-0.35, -0.6}, {0.3, -0.8});
            painter.fillPath(leaves, trace.colour);
            return;
        }
        for (const auto& [radius, colour] : {std::pair{0.42, trace.colour}, {0.28, trace.paler(0.5)}}) {
            for (int petal = 0; petal < 5; ++petal)
                fillDisc(painter, QLineF::fromPolar(0.52, 72 * petal).p2(), radius, colour);
        }
        fillDisc(painter, {}, 0.38, trace.colour);
        fillDisc(painter, {}, 0.29, theme().star);
    });
}

} // namespace

Stroke Stroke::between(QPointF from, QPointF to, qreal turn)
{
    const QLineF chord(from, to);
    const qreal half = qDegreesToRadians(turn) / 2;
    return {from, chord.angle() - turn / 2, turn, chord.length() * half / std::sin(half)};
}

QPointF Stroke::pointAt(qreal share) const
{
    const qreal half = qDegreesToRadians(turn) / 2;
    return start + QLineF::fromPolar(length * std::sin(half * share) / half, headingAt(share / 2)).p2();
}

QPainterPath Stroke::pathTo(qreal share) const
{
    const qreal radius = length / qDegreesToRadians(turn);
    const QPointF centre = start + QLineF::fromPolar(radius, heading + 90).p2();
    QPainterPath path(start);
    if (isRing()) {
        path.arcTo(centredSquare(centre, 2 * radius), heading - 90, turn * share);
    } else {
        // arcTo() is too rough for a short arc of a large circle.
        path.quadTo(start + QLineF::fromPolar(length * share / 2, heading).p2(), pointAt(share));
    }
    return path;
}

void paintStroke(QPainter& painter, const Stroke& stroke, qreal share, Ink ink, qreal width)
{
    if (share <= 0)
        return;
    const PainterScope scope(painter);
    const Trace trace{stroke, std::min(share, 1.0), theme().accent(ink.hue), width};
    switch (ink.style) {
    case MarkStyle::Pen:
        return trace.paintLine(painter, trace.colour, 1);
    case MarkStyle::Chalk:
        return paintChalk(painter, trace);
    case MarkStyle::Brush:
        return paintBrush(painter, trace);
    case MarkStyle::Rope:
        return paintRope(painter, trace);
    case MarkStyle::Neon:
        return paintNeon(painter, trace);
    case MarkStyle::Beads:
        return paintBeads(painter, trace);
    case MarkStyle::Flowers:
        return paintFlowers(painter, trace);
    }
}

} // namespace recre::morpion
