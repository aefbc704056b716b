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

void paintBlank(QPainter& painter, const QRectF& cell, const QColor& fill, int edgeDarkness)
{
    const QRectF face = faceOf(cell);
    fillRounded(painter, face, face.width() * rounding, fill.darker(edgeDarkness));
    fillRounded(painter, face.adjusted(0, 0, 0, -face.height() * 0.055), face.width() * rounding, fill);
}

void paintStarTile(QPainter& painter, const QRectF& cell, Hue hue)
{
    paintCached(painter, cell, "starTile" + QString::number(static_cast<int>(hue)),
                [hue](QPainter& sprite, const QRectF& rect) {
                    paintBlank(sprite, rect, theme().onCourt(hue), 125);
                    paintStar(sprite, shrunk(rect, rect.width() * 0.22).translated(0, -rect.height() * 0.03),
                              Qt::white);
                });
}

/// The share of a flip during which the tile turns. It lands during the rest.
constexpr qreal turningShare = 0.62;

/// How far a tile has turned, from 0 to 1. It starts a little turned, so that a click shows on the very next frame.
qreal turnAt(qreal progress)
{
    return std::min(1.0, 0.1 + 0.9 * progress / turningShare);
}

/// The apparent width of a tile after that many half turns.
qreal widthAfter(qreal halfTurns)
{
    return std::max(0.06, std::abs(std::cos(halfTurns * std::numbers::pi)));
}

} // namespace

void paintTile(QPainter& painter, const QRectF& cell, Side side)
{
    paintCached(
        painter, cell, side == Side::Dark ? "darkTile" : "lightTile", [side](QPainter& sprite, const QRectF& rect) {
            paintBlank(sprite, rect, coloursOf(side).fill, side == Side::Dark ? 135 : 114);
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

void TileItem::flipTo(Side side, Cell push)
{
    using namespace std::chrono_literals;
    m_side = side;
    m_push = push;
    const bool wasTurning = m_flip.isRunning();
    m_flip.start(320ms, push == Cell{} ? 0ms : 45ms);
    // A tile at rest looks the same until its delay is over, and repainting it would slow the answer to the click.
    if (wasTurning)
        followFlip();
}

void TileItem::setWave(qreal progress, Hue hue)
{
    if (m_flip.isRunning())
        m_flip.finish();
    m_wave = progress;
    m_waveHue = hue;
    const qreal scale = 1 + 0.03 * swell(progress);
    setPose({.shift = {0, -0.2 * swell(progress)}, .width = scale, .height = scale});
    update();
}

void TileItem::setPreview(Preview preview)
{
    if (std::exchange(m_preview, preview) != preview)
        update();
}

void TileItem::followFlip()
{
    update();
    const qreal progress = m_flip.value();
    if (progress == 0 && m_push != Cell{}) {
        setPose({});
    } else if (progress < turningShare) {
        const qreal lift = swell(turnAt(progress));
        const qreal along = widthAfter(turnAt(progress));
        const qreal across = 1 + 0.14 * lift;
        const bool rollsVertically = m_push.x == 0 && m_push.y != 0;
        setPose({.shift = QPointF(m_push.x, m_push.y) * 0.13 * lift,
                 .width = rollsVertically ? across : along,
                 .height = rollsVertically ? along : across});
    } else {
        const qreal scale = 1 - 0.08 * swell((progress - turningShare) / (1 - turningShare));
        setPose(m_flip.isRunning() ? Pose{.width = scale, .height = scale} : Pose());
    }
}

void TileItem::drawWave(QPainter& painter, const QRectF& rect) const
{
    // A whole turn, which slows down while the star shows.
    const qreal halfTurns = 2 * m_wave + 0.3 * std::sin(2 * std::numbers::pi * m_wave);
    scaleAbout(painter, rect, 1, widthAfter(halfTurns));
    if (qRound(halfTurns) == 1)
        paintStarTile(painter, rect, m_waveHue);
    else
        paintTile(painter, rect, m_side);
}

void TileItem::drawPiece(QPainter& painter, const QRectF& rect) const
{
    if (m_wave < 1) {
        drawWave(painter, rect);
        return;
    }
    const Side side = turnAt(m_flip.value()) >= 0.5 ? m_side : m_side == Side::Dark ? Side::Light : Side::Dark;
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
