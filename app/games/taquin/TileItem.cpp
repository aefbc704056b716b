#include "app/games/taquin/TileItem.h"

#include "app/kit/theme/Appearance.h"

namespace recre::taquin {

void TileItem::reset(bool isSolved)
{
    m_wave = isSolved ? 1 : 0;
    m_gleam.finish();
    m_arrival.finish();
    rest();
}

void TileItem::setNumberWanted(bool isWanted)
{
    if (std::exchange(m_isNumberWanted, isWanted) != isWanted)
        update();
}

void TileItem::gleam(std::chrono::milliseconds delay)
{
    constexpr std::chrono::milliseconds duration{340};
    perform(popMotion, duration, delay);
    m_gleam.start(duration, delay);
    update();
}

void TileItem::arrive(std::chrono::milliseconds duration, std::chrono::milliseconds delay)
{
    show();
    m_arrival.start(duration, delay);
    grow();
}

void TileItem::setWave(qreal progress)
{
    m_wave = progress;
    if (!m_artwork.hasPicture())
        setPose(hopMotion, progress);
    update();
}

void TileItem::drawPiece(QPainter& painter, const QRectF& rect) const
{
    if (m_artwork.hasPicture() && m_wave > 0)
        m_artwork.paintJoinedPiece(painter, rect, m_tile);
    else
        m_artwork.paintTile(painter, rect, m_tile, m_isNumberWanted || m_artwork.showsNumber(m_tile));
    drawShine(painter, rect);
}

void TileItem::drawShine(QPainter& painter, const QRectF& rect) const
{
    const bool isPlain = !m_artwork.hasPicture();
    const qreal gleam = std::max(swell(m_gleam.value()), isPlain ? swell(m_wave) : 0);
    if (gleam > 0) {
        const QRectF face = shrunk(rect, rect.height() * (isPlain ? 0.04 : 0.01));
        const qreal radius = rect.height() * (isPlain ? 0.14 : 0.06);
        fillRounded(painter, face, radius, withAlpha(isPlain ? theme().star : QColor(Qt::white), gleam * 0.35));
        strokeRounded(painter, face, radius, withAlpha(theme().star, gleam), rect.height() * 0.05);
    }
    if (!isPlain && m_wave > 0 && m_wave < 1)
        painter.fillRect(rect, withAlpha(Qt::white, 0.55 * (1 - m_wave)));
}

void TileItem::grow()
{
    const qreal scale = std::max(0.01, easeOutBack(m_arrival.value()));
    setOpacity(m_arrival.value() > 0 ? 1 : 0);
    setPose({.width = scale, .height = scale, .tilt = -90 * (1 - easeOut(m_arrival.value()))});
}

} // namespace recre::taquin
