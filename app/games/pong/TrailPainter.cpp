#include "app/games/pong/TrailPainter.h"

#include "app/kit/theme/Appearance.h"

namespace recre::pong {
namespace {

constexpr std::array<QRgb, 6> rainbowColours{0xFF5F5F, 0xFFA23D, 0xFFE14D, 0x62D975, 0x55B4FF, 0xB58CFF};
constexpr std::array<QRgb, 3> autumnColours{0xFFB03A, 0xF2683C, 0xA5CF4F};

/// A number from -1 to 1 that looks random, and is always the same for that serial.
qreal scatterOf(int serial)
{
    return std::sin(serial * 2.4);
}

/// Paints a band along the trail between two offsets from its path, in ball radii. It narrows to `taper` of its width
/// and fades towards its end.
void paintBand(QPainter& painter, const Trail& trail, std::pair<qreal, qreal> offsets, qreal taper,
               const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    qreal from = 0;
    for (qsizetype corner = 1; corner < trail.path.size() && from < 1; ++corner) {
        QLineF run(trail.path[corner - 1], trail.path[corner]);
        const qreal to = std::min(1.0, from + run.length() / trail.length);
        run.setLength((to - from) * trail.length);
        const QPointF across = QLineF::fromPolar(trail.ballRadius, run.angle() + 90).p2();
        const QPointF start = across * std::lerp(1.0, taper, from);
        const QPointF end = across * std::lerp(1.0, taper, to);
        QLinearGradient fade(run.p1(), run.p2());
        for (const qreal stop : {0.0, 0.5, 1.0})
            fade.setColorAt(stop, withAlpha(colour, colour.alphaF() * (1 - std::pow(std::lerp(from, to, stop), 2))));
        painter.setBrush(fade);
        painter.drawPolygon(QPolygonF({run.p1() + start * offsets.first, run.p1() + start * offsets.second,
                                       run.p2() + end * offsets.second, run.p2() + end * offsets.first}));
        from = to;
    }
}

void paintMotifs(QPainter& painter, const Trail& trail, const TrailLook& look)
{
    const bool isFire = look.style == BallTrail::Flames;
    const qreal spacing = trail.ballRadius * (isFire ? 1.1 : 2.6);
    int serial = static_cast<int>(trail.travelled / spacing);
    qreal start = 0;
    for (qsizetype corner = 1; corner < trail.path.size(); ++corner) {
        const QLineF run(trail.path[corner - 1], trail.path[corner]);
        const QPointF across = QLineF::fromPolar(trail.ballRadius, run.angle() + 90).p2();
        for (; trail.travelled - serial * spacing < std::min(trail.length, start + run.length()); --serial) {
            const qreal behind = trail.travelled - serial * spacing;
            const qreal age = behind / trail.length;
            const qreal size = isFire ? 1.35 * (1 - age) : std::min(0.3 + 7 * age, 1.45 * (1 - age * age * age));
            paintMotif(painter, run.pointAt((behind - start) / run.length()) + across * scatterOf(serial) * 2.2 * age,
                       trail.ballRadius * size, look, serial);
        }
        start += run.length();
    }
}

// The motifs below are painted within a unit's distance of the origin.

void paintBubble(QPainter& painter, const QColor& colour)
{
    QPainterPath ring;
    ring.addEllipse(QPointF(), 0.92, 0.92);
    ring.addEllipse(QPointF(-0.03, -0.03), 0.77, 0.77);
    painter.fillPath(ring, mix(colour, 0xBFF0FF, 0.6));
    fillDisc(painter, {-0.33, -0.33}, 0.16, 0xDDF6FF);
}

void paintLeaf(QPainter& painter, const QColor& colour)
{
    QPainterPath leaf({0, 0.7});
    leaf.cubicTo(-0.95, 0.45, -0.55, -0.55, 0, -1);
    leaf.cubicTo(0.55, -0.55, 0.95, 0.45, 0, 0.7);
    painter.fillPath(leaf, colour);
    painter.setPen(roundPen(colour.darker(150), 0.1));
    painter.drawLines({QLineF(0, 1, 0, -0.5), QLineF(0, 0.35, -0.3, 0.05), QLineF(0, 0.1, 0.27, -0.2)});
}

void paintNote(QPainter& painter, const QColor& colour, bool isPair)
{
    QPainterPath stems({isPair ? -0.3 : 0.1, 0.55});
    if (isPair) {
        stems.lineTo(-0.3, -0.6);
        stems.lineTo(0.7, -0.8);
        stems.lineTo(0.7, 0.35);
        fillDisc(painter, {0.45, 0.38}, 0.34, colour);
    } else {
        stems.lineTo(0.1, -0.85);
        stems.quadTo(0.3, -0.5, 0.65, -0.35);
    }
    fillDisc(painter, {isPair ? -0.55 : -0.17, 0.56}, 0.35, colour);
    painter.strokePath(stems, roundPen(colour, 0.2));
}

void paintFlame(QPainter& painter, int serial)
{
    QPainterPath flame({0.1, -1});
    flame.cubicTo(0.2, -0.4, 0.8, -0.3, 0.75, 0.25);
    flame.cubicTo(0.65, 1.05, -0.7, 1.05, -0.75, 0.25);
    flame.cubicTo(-0.75, -0.3, -0.3, -0.6, 0.1, -1);
    painter.fillPath(flame, QColor(serial % 2 == 0 ? 0xFF5A2F : 0xFF8A2B));
    painter.translate(0, 0.25);
    painter.scale(0.5, 0.5);
    painter.fillPath(flame, theme().star);
}

} // namespace

void paintTrail(QPainter& painter, const Trail& trail, const TrailLook& look)
{
    const PainterScope scope(painter);
    if (look.style == BallTrail::Plain) {
        paintBand(painter, trail, {-1, 1}, 0.1, withAlpha(look.colour, 0.85));
        paintBand(painter, trail, {-0.45, 0.45}, 0, withAlpha(theme().ball, 0.45));
    } else if (look.style == BallTrail::Rainbow) {
        constexpr qreal width = 2.0 / rainbowColours.size();
        for (int band = 0; const QRgb colour : rainbowColours) {
            paintBand(painter, trail, {band * width - 1, (band + 1.15) * width - 1}, 1.7, colour);
            ++band;
        }
    } else if (look.style == BallTrail::Flames) {
        paintBand(painter, trail, {-1.3, 1.3}, 0.3, withAlpha(0xFF5A2F, 0.6));
        paintMotifs(painter, trail, look);
        paintBand(painter, trail, {-0.8, 0.8}, 0, withAlpha(theme().star, 0.8));
    } else {
        paintBand(painter, trail, {-0.9, 0.9}, 0, withAlpha(look.colour, 0.4));
        paintMotifs(painter, trail, look);
    }
}

void paintMotif(QPainter& painter, QPointF centre, qreal radius, const TrailLook& look, int serial)
{
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.rotate(scatterOf(serial + 1) * (look.style == BallTrail::Leaves ? 110 : 22));
    const auto variant = static_cast<unsigned>(serial);
    const bool isEven = variant % 2 == 0;
    switch (look.style) {
    case BallTrail::Plain:
        if (variant % 3 == 0)
            return paintStar(painter, centredSquare({}, 1.8), theme().star);
        return fillRounded(painter, centredSquare({}, 1), 0.22,
                           isEven ? look.colour : QColor(rainbowColours[variant / 2 % rainbowColours.size()]));
    case BallTrail::Bubbles:
        painter.scale(isEven ? 1 : 0.7, isEven ? 1 : 0.7);
        return paintBubble(painter, look.colour);
    case BallTrail::Stars:
        return paintStar(painter, centredSquare({}, isEven ? 2 : 1.5), isEven ? theme().star : look.colour);
    case BallTrail::Hearts:
        return painter.fillPath(heartPath(1), isEven ? QColor(0xFF6B9A) : look.colour);
    case BallTrail::Leaves:
        return paintLeaf(painter, autumnColours[variant % autumnColours.size()]);
    case BallTrail::Notes:
        return paintNote(painter, isEven ? look.colour : theme().star, isEven);
    case BallTrail::Rainbow:
        return fillRounded(painter, centredSquare({}, 1.1), 0.25,
                           QColor(rainbowColours[variant % rainbowColours.size()]));
    case BallTrail::Flames:
        return paintFlame(painter, serial);
    }
}

} // namespace recre::pong
