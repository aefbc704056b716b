#include "app/games/morpion/MarkItem.h"

#include "app/kit/theme/Appearance.h"

namespace recre::morpion {

void paintMark(QPainter& painter, const QRectF& cell, Mark mark, Hue hue, qreal progress)
{
    const PainterScope scope(painter);
    const qreal unit = cell.width();
    const bool isSmall = unit < 60;
    painter.setPen(roundPen(theme().accent(hue), unit * (isSmall ? 0.13 : 0.1)));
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

bool isSmallGrid(GridSize size)
{
    return std::max(size.width, size.height) <= 4;
}

void paintGridLines(QPainter& painter, const QRectF& board, GridSize size)
{
    const PainterScope scope(painter);
    const qreal pitch = board.width() / size.width;
    const bool isPaper = !isSmallGrid(size);
    const qreal width = std::max(isPaper ? 1.0 : 2.0, std::round(pitch * (isPaper ? 0.02 : 0.04)));
    // A line of odd width is sharp only on the middle of a pixel.
    const QRectF lines = board.translated(QPointF(0.5, 0.5) * std::fmod(width, 2));
    const qreal inset = isPaper ? 0 : pitch * 0.08;
    const int border = isPaper ? 0 : 1;
    painter.setPen(roundPen(withAlpha(theme().ruling, isPaper && !theme().outlinesPanels() ? 0.7 : 1), width));
    for (int x = border; x <= size.width - border; ++x)
        painter.drawLine(
            QLineF(lines.left() + x * pitch, lines.top() + inset, lines.left() + x * pitch, lines.bottom() - inset));
    for (int y = border; y <= size.height - border; ++y)
        painter.drawLine(
            QLineF(lines.left() + inset, lines.top() + y * pitch, lines.right() - inset, lines.top() + y * pitch));
}

void paintSample(QPainter& painter, const QRectF& board, const Rules& rules)
{
    paintGridLines(painter, board, rules.size);
    const qreal pitch = board.width() / rules.size.width;
    const Cell start{(rules.size.width - rules.line) / 2, (rules.size.height - rules.line) / 2};
    const auto paint = [&](Cell shift, Mark mark) {
        if (const Cell cell = start + shift; rules.size.contains(cell))
            paintMark(painter, {board.topLeft() + QPointF(cell.x, cell.y) * pitch, QSizeF(pitch, pitch)}, mark,
                      mark == Mark::Cross ? Hue::Blue : Hue::Coral);
    };
    for (int step = 0; step < rules.line; ++step) {
        paint({step, step}, Mark::Cross);
        if (step > 0)
            paint(step % 2 == 0 ? Cell{step, step - 2} : Cell{step - 1, step}, Mark::Nought);
    }
}

void MarkItem::setMark(std::optional<Mark> mark, Hue hue)
{
    m_mark = mark;
    m_hue = hue;
    m_stroke.finish();
}

void MarkItem::write(Mark mark, Hue hue)
{
    m_mark = mark;
    m_hue = hue;
    m_stroke.start(std::chrono::milliseconds(230));
}

void MarkItem::draw(QPainter& painter, const QRectF& rect) const
{
    if (m_mark)
        paintMark(painter, rect, *m_mark, m_hue, 0.05 + 0.95 * m_stroke.value());
}

} // namespace recre::morpion
