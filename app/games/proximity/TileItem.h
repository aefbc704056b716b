#pragma once

#include "app/games/board/PieceItem.h"
#include "core/games/proximity/Board.h"

namespace recre::proximity {

/// Paints a tile in `cell`. The two sides differ by their symbol as well as their colour.
void paintTile(QPainter& painter, const QRectF& cell, Side side);
/// Paints a whole board, centred in `rect`.
void paintBoard(QPainter& painter, const QRectF& rect, const Board& board);

/// One tile of the Proximity scene, with its flip animation and click preview.
class TileItem : public PieceItem {
public:
    enum class Preview : std::uint8_t { None, Clicked, Flipped };

    explicit TileItem(bool isSpecial) : m_isSpecial(isSpecial) {}

    void setSide(Side side);
    /// Turns over, away from the tile that was clicked, which is `push` cells before this one.
    void flipTo(Side side, Cell push);
    /// How far the winning wave has passed over the tile, which shows a star on that hue meanwhile.
    void setWave(qreal progress, Hue hue);
    void setPreview(Preview preview);

protected:
    void drawPiece(QPainter& painter, const QRectF& rect) const override;

private:
    void drawWave(QPainter& painter, const QRectF& rect) const;
    void followFlip();

    bool m_isSpecial;
    Side m_side = Side::Dark;
    Preview m_preview = Preview::None;
    Cell m_push;
    qreal m_wave = 1;
    Hue m_waveHue = Hue::Gold;
    Tween m_flip{[this] { followFlip(); }};
};

} // namespace recre::proximity
