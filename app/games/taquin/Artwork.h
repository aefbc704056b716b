#pragma once

#include "app/kit/theme/Painting.h"
#include "core/decks/Photos.h"
#include "core/games/taquin/Options.h"

namespace recre::taquin {

/// Paints Taquin's tiles for one TileStyle and one board size. Used by the scene, the chooser and the cover.
class Artwork {
public:
    /// Falls back to numbers if the photo is missing.
    Artwork(const TileStyle& look, GridSize size, const Photos& photos);

    bool hasPicture() const { return m_look.kind != TileStyle::Kind::Numbers; }
    /// The name of the picture's illustration, as paintArt() takes it. Empty for a photo and for numbers.
    QString illustration() const;
    static QRectF illustrationIn(const QRectF& picture);
    /// Whether `tile` shows its number. Pieces that look alike always do, or an unsolved board could look solved.
    bool showsNumber(int tile) const;

    /// Paints a tile; the one that fills the gap is `size.area()`. `isNumbered` adds the number to a picture's piece.
    void paintTile(QPainter& painter, const QRectF& cell, int tile, bool isNumbered) const;
    /// Paints a piece of the finished picture, with no groove or number, and without the illustration, which moves.
    void paintJoinedPiece(QPainter& painter, const QRectF& cell, int tile) const;
    void paintPicture(QPainter& painter, const QRectF& rect) const;
    /// Paints the whole board, centred in `rect`.
    void paintBoard(QPainter& painter, const QRectF& rect, const Board& board) const;

private:
    QString keyOf(int tile) const;
    /// The whole picture's rectangle, from the corner of the cell in which `tile` is drawn.
    QRectF pictureAround(const QRectF& cell, int tile) const;
    /// The photo, or the sky behind an illustration. It is rendered whole, once, as every piece shows a part of it.
    void paintBackdrop(QPainter& painter, const QRectF& rect) const;
    void paintPhoto(QPainter& painter, const QRectF& rect) const;
    void paintPiece(QPainter& painter, const QRectF& cell, int tile) const;
    std::vector<bool> findLookalikes() const;

    TileStyle m_look;
    GridSize m_size;
    /// The photo stays compressed, and is decoded at each size at which it is shown.
    QByteArray m_jpeg;
    /// Whether each tile looks like another, indexed by tile and computed on first use.
    mutable std::vector<bool> m_hasLookalike;
};

} // namespace recre::taquin
