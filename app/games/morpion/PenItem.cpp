#include "app/games/morpion/PenItem.h"

#include "app/kit/theme/Appearance.h"

#include <QGraphicsScene>

#include <numbers>

namespace recre::morpion {
namespace {

// The tools lie along the x axis, from their tip at 0 to their end at 100.

void fillToolPart(QPainter& painter, const QPolygonF& part, const QColor& colour)
{
    painter.setPen(roundPen(colour, 2));
    painter.setBrush(colour);
    painter.drawPolygon(part);
}

/// A part that is `2 * first` thick at `from`, and `2 * last` at `to`.
QPolygonF toolSection(qreal from, qreal first, qreal to, qreal last)
{
    return QPolygonF({{from, -first}, {to, -last}, {to, last}, {from, first}});
}

void paintFeltPen(QPainter& painter, const QColor& colour)
{
    const QColor dark = mix(colour, Qt::black, 0.35);
    fillToolPart(painter, toolSection(1, 0.6, 11, 3.2), dark);
    fillToolPart(painter, toolSection(11, 4, 26, 8), QColor(0xE9E4D8));
    fillRounded(painter, {70, -8, 28, 16}, 7, dark);
    fillRounded(painter, {25, -10, 62, 20}, 4, colour);
    painter.fillRect(QRectF(70, -10, 5, 20), theme().star);
    fillRounded(painter, {31, -6.5, 33, 4}, 2, mix(colour, Qt::white, 0.55));
}

void paintChalkStick(QPainter& painter, const QColor& colour)
{
    fillToolPart(painter, toolSection(1.5, 3, 10, 8), mix(colour, Qt::white, 0.15));
    fillRounded(painter, {9, -9, 62, 18}, 3, mix(colour, Qt::white, 0.3));
    fillRounded(painter, {30, -10, 30, 20}, 1.5, QColor(0xE9E4D8));
    painter.fillRect(QRectF(42, -10, 6, 20), colour);
}

void paintPaintbrush(QPainter& painter, const QColor& colour)
{
    QPainterPath bristles({0, 0});
    bristles.cubicTo({10, -3}, {14, -15}, {31, -6});
    bristles.lineTo(31, 6);
    bristles.cubicTo({16, 14}, {6, 7}, {0, 0});
    painter.fillPath(bristles, mix(colour, Qt::black, 0.2));
    fillToolPart(painter, toolSection(44, 6, 96, 2.5), QColor(0xD99A55));
    fillToolPart(painter, toolSection(82, 3.5, 96, 2.5), colour);
    fillToolPart(painter, toolSection(30, 5.5, 44, 6), QColor(0xB4BCCC));
}

void paintWand(QPainter& painter, const QColor& colour)
{
    fillRounded(painter, {14, -4.5, 82, 9}, 4.5, colour);
    for (const qreal x : {40, 56, 72})
        painter.fillRect(QRectF(x, -4.5, 6, 9), mix(colour, Qt::white, 0.7));
    painter.translate(17, 0);
    painter.rotate(-90);
    paintStar(painter, centredSquare({}, 31), mix(theme().star, Qt::black, 0.25));
    paintStar(painter, centredSquare({}, 25), theme().star);
}

void paintTool(QPainter& painter, Ink ink)
{
    const QColor colour = theme().accent(ink.hue);
    switch (ink.style) {
    case MarkStyle::Pen:
    case MarkStyle::Neon:
        return paintFeltPen(painter, colour);
    case MarkStyle::Chalk:
        return paintChalkStick(painter, colour);
    case MarkStyle::Brush:
        return paintPaintbrush(painter, colour);
    case MarkStyle::Rope:
    case MarkStyle::Beads:
    case MarkStyle::Flowers:
        return paintWand(painter, colour);
    }
}

/// The share of the item's side between its centre and the pen's tip, along each axis.
constexpr qreal tipReach = 0.42;

} // namespace

PenItem::PenItem()
{
    setZValue(25);
    hide();
}

void PenItem::setLook(Ink ink, qreal side)
{
    m_ink = ink;
    m_side = side;
}

void PenItem::write(Writing writing, const QRectF& area, std::chrono::milliseconds duration)
{
    finish();
    m_writing = std::move(writing);
    // The pen leans up and to the right, unless the edge of the scene would cut much of it.
    const QRectF room = shrunk(scene()->sceneRect(), m_side * 0.6);
    m_lean = {area.right() > room.right() ? -1 : 1, area.top() < room.top() ? 1 : -1};
    m_lift.start(std::chrono::milliseconds(150), duration);
    m_progress.start(duration);
}

void PenItem::finish()
{
    m_progress.finish();
    m_lift.finish();
    m_writing = {};
}

void PenItem::draw(QPainter& painter, const QRectF& rect) const
{
    const QString key = QString("pen%1%2").arg(m_lean.x()).arg(m_lean.y()) + m_ink.key();
    paintCached(painter, rect, key, [this](QPainter& sprite, const QRectF& area) {
        const qreal unit = area.width() * 2 * tipReach * std::numbers::sqrt2 / 100;
        sprite.translate(area.center() - QPointF(m_lean) * area.width() * tipReach);
        sprite.scale(unit * m_lean.x(), -unit * m_lean.y());
        sprite.rotate(-45);
        paintTool(sprite, m_ink);
    });
}

void PenItem::follow()
{
    if (m_writing)
        m_tip = m_writing(m_progress.value());
    place();
}

void PenItem::place()
{
    const qreal lift = m_lift.value();
    setVisible(m_lift.isRunning());
    setOpacity(1 - lift * lift);
    setBox(centredSquare(m_tip + QPointF(m_lean) * m_side * (tipReach + 0.3 * lift), m_side));
}

} // namespace recre::morpion
