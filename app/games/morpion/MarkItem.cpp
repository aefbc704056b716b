#include "app/games/morpion/MarkItem.h"

#include "app/kit/theme/Appearance.h"

namespace recre::morpion {

void paintMark(QPainter& painter, const QRectF& cell, Mark mark, qreal progress)
{
    const PainterScope scope(painter);
    const qreal unit = cell.width();
    const bool isSmall = unit < 60;
    painter.setPen(
        roundPen(theme().accent(mark == Mark::Cross ? Hue::Blue : Hue::Coral), unit * (isSmall ? 0.13 : 0.1)));
    if (mark == Mark::Nought) {
        constexpr int fullTurn = 360 * 16;
        const QRectF ring = shrunk(cell, unit * (isSmall ? 0.21 : 0.24));
        painter.drawArc(ring, fullTurn / 4, qRound(fullTurn * progress));
        return;
    }
    const QRectF box = shrunk(cell, unit * (isSmall ? 0.25 : 0.27));
    // One path, so that a faint cross is no darker where its strokes meet.
    QPainterPath strokes(box.topLeft());
    strokes.lineTo(QLineF(box.topLeft(), box.bottomRight()).pointAt(std::min(1.0, progress * 2)));
    if (progress > 0.5) {
        strokes.moveTo(box.topRight());
        strokes.lineTo(QLineF(box.topRight(), box.bottomLeft()).pointAt(progress * 2 - 1));
    }
    painter.strokePath(strokes, painter.pen());
}

void paintRuling(QPainter& painter, const QRectF& board, GridSize size)
{
    const PainterScope scope(painter);
    const qreal pitch = board.width() / size.width;
    const bool isPaper = std::max(size.width, size.height) > 4;
    const qreal width = std::max(isPaper ? 1.0 : 3.0, std::round(pitch * (isPaper ? 0.02 : 0.04)));
    // A line of odd width is sharp only on the middle of a pixel.
    const QRectF lines = board.translated(QPointF(0.5, 0.5) * std::fmod(width, 2));
    const qreal inset = isPaper ? 0 : pitch * 0.08;
    const int border = isPaper ? 0 : 1;
    painter.setPen(roundPen(theme().ruling, width));
    for (int x = border; x <= size.width - border; ++x)
        painter.drawLine(
            QLineF(lines.left() + x * pitch, lines.top() + inset, lines.left() + x * pitch, lines.bottom() - inset));
    for (int y = border; y <= size.height - border; ++y)
        painter.drawLine(
            QLineF(lines.left() + inset, lines.top() + y * pitch, lines.right() - inset, lines.top() + y * pitch));
}

void MarkItem::setMark(std::optional<Mark> mark)
{
    m_mark = mark;
    m_stroke.finish();
}

void MarkItem::write(Mark mark)
{
    m_mark = mark;
    m_stroke.start(std::chrono::milliseconds(230));
}

void MarkItem::draw(QPainter& painter, const QRectF& rect) const
{
    if (m_mark)
        paintMark(painter, rect, *m_mark, 0.05 + 0.95 * m_stroke.value());
}

} // namespace recre::morpion
