#include "app/games/snake/painting/HeadPainter.h"

#include "app/games/snake/painting/SkinPainter.h"
#include "app/kit/theme/Appearance.h"

// The parts of a head are painted in a space where the cell is one unit wide, and the snake heads right.
namespace recre::snake {
namespace {

void fillOval(QPainter& painter, QPointF centre, qreal length, qreal width, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, length, width);
}

void paintTongue(QPainter& painter, Mood mood)
{
    QPainterPath tongue({0.46, 0});
    if (mood == Mood::Dazed) {
        tongue.quadTo(0.62, 0.15, 0.5, 0.5);
        tongue.lineTo(0.56, 0.62);
        tongue.moveTo(0.5, 0.5);
        tongue.lineTo(0.39, 0.58);
    } else {
        tongue.lineTo(0.74, 0);
        tongue.lineTo(0.84, -0.09);
        tongue.moveTo(0.74, 0);
        tongue.lineTo(0.84, 0.09);
    }
    painter.strokePath(tongue, roundPen(theme().tongue, 0.08));
}

void paintOpenMouth(QPainter& painter, const SnakeStyle& look, qreal open)
{
    const QPointF centre(0.32 + 0.08 * open, 0);
    const qreal length = 0.3 * open;
    const qreal width = 0.18 + 0.27 * open;
    fillOval(painter, centre, length + 0.1, width + 0.1, look.colour());
    fillOval(painter, centre, length, width, 0x4A1226);
    fillOval(painter, centre + QPointF(length * 0.36, 0), length * 0.55, width * 0.5, 0xFF7C8A);
    painter.setBrush(theme().eye.fill);
    for (const qreal side : {-1, 1}) {
        painter.drawPolygon(QPolygonF({{-length * 0.98, side * width * 0.2},
                                       {-length * 0.15, side * width * 0.47},
                                       {-length * 0.74, side * width * 0.68}})
                                .translated(centre));
    }
}

void paintSmile(QPainter& painter, const SnakeStyle& look, Mood mood)
{
    for (const qreal side : {-1, 1})
        fillDisc(painter, {0.45, side * 0.09}, 0.03, look.shade());
    if (mood != Mood::Delighted)
        return;
    for (const qreal side : {-1, 1})
        fillOval(painter, {0.27, side * 0.29}, 0.08, 0.1, 0xFFB3CF);
}

void paintEye(QPainter& painter, QPointF centre, const SnakeStyle& look, const HeadPose& head)
{
    fillDisc(painter, centre, 0.265, look.colour());
    fillDisc(painter, centre, 0.205, theme().eye.fill);
    const qreal gaze = head.angle - head.gaze;
    if (head.mood == Mood::Dazed) {
        QPolygonF spiral;
        for (int point = 0; point <= 24; ++point)
            spiral << centre + QLineF::fromPolar(0.0062 * point, gaze + 27 * point).p2();
        painter.setPen(roundPen(theme().eye.ink, 0.042));
        painter.drawPolyline(spiral);
    } else if (head.mood == Mood::Delighted) {
        // An arch that is upright on the screen, wherever the snake heads.
        painter.setPen(roundPen(theme().eye.ink, 0.07));
        painter.drawArc(centredSquare(centre + QLineF::fromPolar(0.05, head.angle - 90).p2(), 0.22),
                        qRound(head.angle * 16), 180 * 16);
    } else {
        const qreal radius = 0.11 + 0.02 * head.mouth;
        const QPointF pupil = centre + QLineF::fromPolar(0.195 - radius, gaze).p2();
        fillDisc(painter, pupil, radius, theme().eye.ink);
        fillDisc(painter, pupil + QLineF::fromPolar(0.05, head.angle + 120).p2(), 0.035, theme().eye.fill);
    }
}

void paintHorns(QPainter& painter, const SnakeStyle& look)
{
    painter.setPen(roundPen(look.shade(), 0.03));
    painter.setBrush(theme().star);
    for (const qreal side : {-1, 1})
        painter.drawPolygon(QPolygonF({{-0.12, side * 0.44}, {-0.68, side * 0.56}, {-0.36, side * 0.18}}));
}

} // namespace

void paintHead(QPainter& painter, const QRectF& cell, const SnakeStyle& look, const HeadPose& head)
{
    const PainterScope scope(painter);
    painter.translate(cell.center());
    painter.scale(cell.width(), cell.height());
    painter.rotate(head.angle);
    painter.translate(0.2 * head.squash, 0);
    painter.scale(1 - 0.38 * head.squash + 0.06 * head.cheeks, 1 + 0.3 * head.squash + 0.2 * head.cheeks);

    const bool isOpen = head.mouth > 0.1;
    if (head.mood == Mood::Hungry && !isOpen)
        paintTongue(painter, head.mood);
    if (look.skin == SnakeSkin::Scales)
        paintHorns(painter, look);
    fillOval(painter, {0.03, 0}, 0.54, 0.46, look.colour());
    if (isOpen)
        paintOpenMouth(painter, look, head.mouth);
    else
        paintSmile(painter, look, head.mood);
    if (head.mood == Mood::Dazed)
        paintTongue(painter, head.mood);
    if (head.hasHelmet) {
        painter.setPen(roundPen(theme().eye.ink, 0.05));
        painter.setBrush(theme().star);
        painter.drawChord(QRectF(-0.74, -0.6, 1.2, 1.2), 90 * 16, 180 * 16);
    }
    for (const qreal side : {-1, 1})
        paintEye(painter, {-0.01 - 0.15 * head.mouth, side * 0.26}, look, head);
    if (look.skin == SnakeSkin::Flowers && !head.hasHelmet) {
        painter.translate(-0.4, -0.36);
        painter.scale(0.8, 0.8);
        paintSkinFlower(painter, look);
    }
}

void paintDazeStars(QPainter& painter, const QRectF& rect, qreal angle, const QRectF& bounds)
{
    // White, as a gold star is food.
    constexpr int stars = 5;
    for (int star = 0; star < stars; ++star) {
        const qreal side = rect.width() * (star % 2 == 0 ? 0.23 : 0.17);
        const QPointF onRing =
            rect.center() + QLineF::fromPolar(rect.width() * 0.38, angle + 360.0 * star / stars).p2();
        const QRectF room = shrunk(bounds, side / 2);
        const QPointF place(std::max(room.left(), std::min(onRing.x(), room.right())),
                            std::max(room.top(), std::min(onRing.y(), room.bottom())));
        paintStar(painter, centredSquare(place, side), theme().eye.ink);
        paintStar(painter, centredSquare(place, side * 0.74), theme().eye.fill);
    }
}

} // namespace recre::snake
