#pragma once

#include "app/kit/theme/Painting.h"
#include "core/decks/Photos.h"
#include "core/games/taquin/Options.h"

namespace recre::taquin {

/// Draws the tiles of one look, on a board of one size.
class Artwork {
public:
    /// A photo that has gone gives way to numbers.
    Artwork(const Look& look, GridSize size, const Photos& photos);

    bool hasPicture() const { return m_look.kind != Look::Kind::Numbers; }
    /// Numbers tell apart the pieces that look alike, so that a board that looks finished is.
    bool showsNumber(int tile) const;

    /// The last piece is size.area(). `isNumbered` is for the pieces of a picture.
    void paintTile(QPainter& painter, const QRectF& cell, int tile, bool isNumbered) const;
    void paintPicture(QPainter& painter, const QRectF& rect) const;
    /// Centred in `rect`.
    void paintBoard(QPainter& painter, const QRectF& rect, const Board& board) const;

private:
    void paintPiece(QPainter& painter, const QRectF& cell, int tile) const;
    std::vector<bool> findLookalikes() const;

    Look m_look;
    GridSize m_size;
    QImage m_photo;
    /// By tile, found on first use.
    mutable std::vector<bool> m_hasLookalike;
};

} // namespace recre::taquin
