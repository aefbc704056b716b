#include "app/games/proximity/TileItem.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Glyph.h"

#include <numbers>

namespace recre::proximity {
namespace {

/// A high-contrast colour for marks on a tile that must be seen, unlike its decoration.
QColor inkOn(Side side)
{
    return side == Side::Dark ? theme().eye.fill : theme().eye.ink;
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

void TileItem::setSide(Side side, std::optional<Hue> wonHue)
{
    m_side = side;
    m_wonHue = wonHue;
    m_cheer.finish();
    m_flip.finish();
}

void TileItem::flipTo(Side side, Cell push)
{
    using namespace std::chrono_literals;
    m_side = side;
    m_push = push;
    if (m_cheer.isRunning())
        m_cheer.finish();
    const bool wasTurning = m_flip.isRunning();
    m_flip.start(320ms, push == Cell{} ? 0ms : 45ms);
    // A tile at rest looks the same until its delay is over, and repainting it would slow the answer to the click.
    if (wasTurning)
        followFlip();
}

void TileItem::cheer(std::chrono::milliseconds delay)
{
    m_cheer.start(std::chrono::milliseconds(400), delay);
}

void TileItem::setWave(qreal progress, Hue hue)
{
    if (m_flip.isRunning())
        m_flip.finish();
    m_wave = progress;
    m_wonHue = hue;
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

void TileItem::followCheer()
{
    if (m_cheer.value() == 0)
        return;
    setPose(hopMotion, m_cheer.value());
    update();
}

TileFace TileItem::currentFace() const
{
    if (m_flip.isRunning() && (m_flip.value() > 0 || m_push == Cell{}))
        return TileFace::Startled;
    return m_cheer.isRunning() && m_cheer.value() > 0 ? TileFace::Laughing : TileFace::Calm;
}

void TileItem::drawPiece(QPainter& painter, const QRectF& rect) const
{
    if (m_wonHue) {
        scaleAbout(painter, rect, 1, widthAfter(m_wave));
        if (m_wave < 0.5)
            paintTile(painter, rect, m_side, TileFace::Startled);
        else
            paintWonTile(painter, rect, *m_wonHue);
        return;
    }
    const Side side = turnAt(m_flip.value()) >= 0.5 ? m_side : m_side == Side::Dark ? Side::Light : Side::Dark;
    const QRectF face = tileRect(rect);
    const qreal unit = face.width();
    paintTile(painter, rect, side, currentFace());
    if (m_isSpecial) {
        const PainterScope scope(painter);
        painter.translate(face.bottomRight() - QPointF(unit, unit * 1.15) * 0.2);
        painter.rotate(45);
        paintGlyph(painter, Glyph::Arrow, centredSquare({}, unit * 0.36), inkOn(side));
    }
    if (m_preview != Preview::None) {
        const bool isClicked = m_preview == Preview::Clicked;
        strokeRounded(painter, shrunk(face, unit * 0.06).adjusted(0, 0, 0, -unit * 0.05), unit * tileRounding * 0.7,
                      withAlpha(inkOn(side), 0.85), std::max(1.2, unit * (isClicked ? 0.05 : 0.035)),
                      isClicked ? Qt::SolidLine : Qt::DashLine);
    }
}

} // namespace recre::proximity
