#include "app/games/proximity/TileItem.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Glyph.h"

#include <numbers>

namespace recre::proximity {
namespace {

constexpr qreal rounding = 0.17;

const Theme::Pair& coloursOf(Side side)
{
    return side == Side::Dark ? theme().darkTile : theme().lightTile;
}

/// A high-contrast colour for marks on a tile that must be seen, unlike its decoration.
QColor inkOn(Side side)
{
    return side == Side::Dark ? theme().eye.fill : theme().eye.ink;
}

QRectF faceOf(const QRectF& cell)
{
    return shrunk(cell, std::max(0.5, std::round(cell.width() * 0.07) / 2));
}

void paintBlank(QPainter& painter, const QRectF& cell, Side side)
{
    const QRectF face = faceOf(cell);
    const QColor fill = coloursOf(side).fill;
    fillRounded(painter, face, face.width() * rounding, fill.darker(side == Side::Dark ? 135 : 114));
    fillRounded(painter, face.adjusted(0, 0, 0, -face.height() * 0.055), face.width() * rounding, fill);
}

} // namespace

void paintTile(QPainter& painter, const QRectF& cell, Side side)
{
    paintCached(
        painter, cell, side == Side::Dark ? "darkTile" : "lightTile", [side](QPainter& sprite, const QRectF& rect) {
            paintBlank(sprite, rect, side);
            const qreal unit = rect.width();
            const QPointF centre = rect.center() - QPointF(0, unit * 0.02);
            if (side == Side::Light)
                fillDisc(sprite, centre, unit * 0.16, coloursOf(side).ink);
            else
                fillRounded(sprite,
                            QRectF(centre.x() - unit * 0.12, centre.y() - unit * 0.03, unit * 0.24, unit * 0.06), unit,
                            coloursOf(side).ink);
        });
}

void paintBoard(QPainter& painter, const QRectF& rect, const Board& board)
{
    const GridSize size = board.size();
    const qreal pitch = std::floor(std::min(rect.width() / size.width, rect.height() / size.height));
    const QPoint origin = (rect.center() - QPointF(size.width, size.height) * pitch / 2).toPoint();
    for (const Cell cell : size.cells())
        paintTile(painter, QRectF(origin + QPointF(cell.x, cell.y) * pitch, QSizeF(pitch, pitch)), board.at(cell));
}

void TileItem::setSide(Side side)
{
    m_side = side;
    m_flip.finish();
}

void TileItem::flipTo(Side side, std::chrono::milliseconds delay)
{
    m_side = side;
    m_flip.start(Tween::usualDuration, delay);
}

void TileItem::setPreview(Preview preview)
{
    if (std::exchange(m_preview, preview) != preview)
        update();
}

void TileItem::draw(QPainter& painter, const QRectF& rect) const
{
    // The tile starts a little turned, so that a click shows on the very next frame.
    const qreal turn = 0.1 + 0.9 * m_flip.value();
    const Side side = turn >= 0.5 ? m_side : m_side == Side::Dark ? Side::Light : Side::Dark;
    if (m_flip.isRunning())
        scaleAbout(painter, rect, std::max(0.02, std::abs(std::cos(turn * std::numbers::pi))), 1);

    const QRectF face = faceOf(rect);
    const qreal unit = face.width();
    paintTile(painter, rect, side);
    if (m_isSpecial) {
        const PainterScope scope(painter);
        painter.translate(face.bottomRight() - QPointF(unit, unit * 1.15) * 0.2);
        painter.rotate(45);
        paintGlyph(painter, Glyph::Arrow, centredSquare({}, unit * 0.36), inkOn(side));
    }
    if (m_preview != Preview::None) {
        const bool isClicked = m_preview == Preview::Clicked;
        strokeRounded(painter, shrunk(face, unit * 0.06).adjusted(0, 0, 0, -unit * 0.05), unit * rounding * 0.7,
                      withAlpha(inkOn(side), 0.85), std::max(1.2, unit * (isClicked ? 0.05 : 0.035)),
                      isClicked ? Qt::SolidLine : Qt::DashLine);
    }
}

} // namespace recre::proximity
