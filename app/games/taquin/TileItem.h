#pragma once

#include "app/games/board/PieceItem.h"
#include "app/games/taquin/Artwork.h"

namespace recre::taquin {

/// One tile of the Taquin scene, which slides it.
class TileItem : public PieceItem {
public:
    /// `artwork` must outlive the item's last painting.
    TileItem(const Artwork& artwork, int tile) : m_artwork(artwork), m_tile(tile) {}

    /// Ends every animation. On a solved board, the pieces of a picture are joined.
    void reset(bool isSolved);
    /// Shows the tile's number even where the artwork would not.
    void setNumberWanted(bool isWanted);
    /// Swells and shines for a moment, on reaching its place.
    void gleam(std::chrono::milliseconds delay);
    /// Shows the missing tile, which grows into its cell.
    void arrive(std::chrono::milliseconds duration, std::chrono::milliseconds delay);
    /// How far the winning wave has passed: a piece of a picture joins its neighbours, and a number jumps.
    void setWave(qreal progress);

protected:
    void drawPiece(QPainter& painter, const QRectF& rect) const override;

private:
    void drawShine(QPainter& painter, const QRectF& rect) const;
    void grow();

    const Artwork& m_artwork;
    int m_tile;
    bool m_isNumberWanted = false;
    qreal m_wave = 0;
    Tween m_gleam{[this] { update(); }};
    Tween m_arrival{[this] { grow(); }};
};

} // namespace recre::taquin
