#include "app/games/taquin/Artwork.h"

#include "app/kit/theme/Appearance.h"
#include "app/photos/PhotoSquare.h"
#include "core/play/Pictures.h"

#include <QBuffer>
#include <QImageReader>

namespace recre::taquin {
namespace {

/// Rings and a change of colour give each piece a look of its own, even where the illustration does not reach.
void paintSky(QPainter& painter, const QRectF& rect)
{
    const Theme& pale = themeFor(ThemeId::Cahier);
    QLinearGradient sky(rect.topLeft(), rect.bottomLeft());
    sky.setColorAt(0, mix(pale.tint(Hue::Blue), pale.accent(Hue::Blue), 0.25));
    sky.setColorAt(1, mix(pale.tint(Hue::Gold), pale.star, 0.45));
    painter.fillRect(rect, sky);
    const qreal reach = std::hypot(rect.width(), rect.height()) / 2;
    const PainterScope scope(painter);
    painter.setClipRect(rect, Qt::IntersectClip);
    for (const qreal share : {0.9, 0.74, 0.58})
        fillDisc(painter, rect.center(), reach * share, withAlpha(Qt::white, 0.27));
}

/// The mean colour difference between two images, from 0 to 255.
int differenceOf(const QImage& one, const QImage& other)
{
    int sum = 0;
    for (const auto [x, y] : GridSize{one.width(), one.height()}.cells()) {
        const QRgb here = one.pixel(x, y);
        const QRgb there = other.pixel(x, y);
        sum += std::abs(qRed(here) - qRed(there)) + std::abs(qGreen(here) - qGreen(there)) +
               std::abs(qBlue(here) - qBlue(there));
    }
    return sum / (3 * one.width() * one.height());
}

} // namespace

Artwork::Artwork(const TileStyle& look, GridSize size, const Photos& photos) : m_look(look), m_size(size)
{
    if (look.kind != TileStyle::Kind::Photo)
        return;
    if (QFile file(photos.pathOf(look.photo));
        file.open(QIODevice::ReadOnly) && QImageReader(&file).size().isValid() && file.reset())
        m_jpeg = file.readAll();
    else
        m_look = {};
}

QString Artwork::illustration() const
{
    return m_look.kind == TileStyle::Kind::Picture ? allPictures()[m_look.picture].art() : QString();
}

QRectF Artwork::illustrationIn(const QRectF& picture)
{
    return shrunk(picture, shortSide(picture) * 0.04).toRect();
}

bool Artwork::showsNumber(int tile) const
{
    if (!hasPicture() || m_look.isNumbered)
        return true;
    if (m_hasLookalike.empty())
        m_hasLookalike = findLookalikes();
    return m_hasLookalike[tile];
}

void Artwork::paintTile(QPainter& painter, const QRectF& cell, int tile, bool isNumbered) const
{
    paintCached(
        painter, cell, keyOf(tile) + (isNumbered ? "/numbered" : ""), [&](QPainter& sprite, const QRectF& area) {
            const qreal side = area.height();
            const QString number = QString::number(tile);
            if (hasPicture()) {
                paintPiece(sprite, area, tile);
                if (isNumbered) {
                    const QRectF badge =
                        centredSquare(QPointF(side, side) * 0.21, std::max<qreal>(side * 0.3, em(1.2)));
                    fillDisc(sprite, badge.center(), badge.width() / 2, theme().cardFace.fill);
                    paintHeadline(sprite, shrunk(badge, badge.width() * 0.12), number, theme().cardFace.ink);
                }
                return;
            }
            // Rows alternate in colour, which shows at a glance which are done.
            const auto [fill, ink] = m_size.cellAt(tile - 1).y % 2 == 0 ? theme().cardFace : theme().cardBack;
            const QRectF face = shrunk(area, side * 0.04);
            fillRounded(sprite, face, side * 0.14, mix(fill, Qt::black, 0.22));
            fillRounded(sprite, face.adjusted(0, 0, 0, -side * 0.05), side * 0.14, fill);
            if (side >= em(1.3))
                paintHeadline(sprite, face.adjusted(side * 0.08, side * 0.14, -side * 0.08, -side * 0.19), number, ink);
        });
}

void Artwork::paintJoinedPiece(QPainter& painter, const QRectF& cell, int tile) const
{
    paintCached(painter, cell, keyOf(tile) + "/joined", [&](QPainter& sprite, const QRectF& area) {
        const QRectF whole = pictureAround(area, tile);
        paintBackdrop(sprite, whole);
        QPainterPath corners;
        corners.addRect(shrunk(whole, -1));
        corners.addRoundedRect(whole, area.height() * 0.1, area.height() * 0.1);
        sprite.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        sprite.fillPath(corners, Qt::black);
    });
}

void Artwork::paintPicture(QPainter& painter, const QRectF& rect) const
{
    paintBackdrop(painter, rect);
    if (m_look.kind == TileStyle::Kind::Picture)
        paintArt(painter, illustrationIn(rect), illustration());
}

void Artwork::paintBackdrop(QPainter& painter, const QRectF& rect) const
{
    if (m_look.kind == TileStyle::Kind::Picture)
        paintCached(painter, rect, "taquinSky", paintSky);
    else
        paintCached(painter, rect, (m_look.puzzle ? "taquinPuzzle" : "taquinPhoto") + m_look.photo,
                    std::bind_front(&Artwork::paintPhoto, this));
}

void Artwork::paintPhoto(QPainter& painter, const QRectF& rect) const
{
    QBuffer jpeg;
    jpeg.setData(m_jpeg);
    QImageReader reader(&jpeg);
    const QSize pixels = (rect.size() * painter.device()->devicePixelRatioF()).toSize();
    reader.setScaledSize(reader.size().scaled(pixels, Qt::KeepAspectRatioByExpanding));
    const QImage photo = reader.read();
    QRect part = upperPartOf(photo.rect(), pixels).toRect();
    if (!m_look.puzzle)
        part.moveCenter(photo.rect().center());
    painter.drawImage(rect, photo, part);
}

void Artwork::paintBoard(QPainter& painter, const QRectF& rect, const Board& board) const
{
    const qreal side = std::floor(std::min(rect.width() / (m_size.width + 0.3), rect.height() / (m_size.height + 0.3)));
    QRectF tiles(0, 0, side * m_size.width, side * m_size.height);
    tiles.moveCenter(rect.center());
    fillRounded(painter, shrunk(tiles, -side * 0.15), side * 0.25, theme().wood.fill);
    for (const Cell cell : m_size.cells()) {
        if (board.at(cell) != gapTile)
            paintTile(painter, {tiles.topLeft() + QPointF(cell.x, cell.y) * side, QSizeF(side, side)}, board.at(cell),
                      false);
    }
}

QString Artwork::keyOf(int tile) const
{
    return QString("taquin%1/%2/%3/%4/%5")
        .arg(m_look.puzzle  ? "own"
             : hasPicture() ? QString::number(m_look.picture)
                            : QString())
        .arg(m_size.width)
        .arg(m_size.height)
        .arg(tile)
        .arg(m_look.photo);
}

QRectF Artwork::pictureAround(const QRectF& cell, int tile) const
{
    const Cell home = m_size.cellAt(tile - 1);
    return {-home.x * cell.width(), -home.y * cell.height(), cell.width() * m_size.width,
            cell.height() * m_size.height};
}

void Artwork::paintPiece(QPainter& painter, const QRectF& cell, int tile) const
{
    const qreal groove = std::max(1.0, std::round(cell.height() * 0.012));
    const QRectF whole = pictureAround(cell, tile).translated(-groove, -groove);
    paintInRounded(painter, shrunk(cell, groove), cell.height() * 0.06,
                   [&](QPainter& inner, const QRectF&) { paintPicture(inner, whole); });
}

std::vector<bool> Artwork::findLookalikes() const
{
    constexpr int side = 24;
    constexpr int leastNoticed = 9;
    QImage whole(m_size.width * side, m_size.height * side, QImage::Format_RGB32);
    {
        QPainter painter(&whole);
        paintPicture(painter, whole.rect());
    }
    std::vector<QImage> pieces;
    for (const Cell cell : m_size.cells())
        pieces.push_back(whole.copy(cell.x * side, cell.y * side, side, side));
    std::vector<bool> found(pieces.size() + 1);
    for (std::size_t one = 0; one < pieces.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            if (differenceOf(pieces[one], pieces[other]) < leastNoticed)
                found[one + 1] = found[other + 1] = true;
        }
    }
    return found;
}

} // namespace recre::taquin
