#pragma once

#include "app/games/board/PieceItem.h"
#include "app/games/proximity/TilePainter.h"

namespace recre::proximity {

/// One tile of the Proximity scene, with its flip animation and click preview.
class TileItem : public PieceItem {
public:
    enum class Preview : std::uint8_t { None, Clicked, Flipped };

    explicit TileItem(bool isSpecial) : m_isSpecial(isSpecial) {}

    /// Shows the tile at rest. On a board that has been won, it has a `wonHue` in place of its side.
    void setSide(Side side, std::optional<Hue> wonHue);
    /// Turns over, away from the tile that was clicked, which is `push` cells before this one.
    void flipTo(Side side, Cell push);
    /// Hops and laughs, as the tiles of a finished row do.
    void cheer(std::chrono::milliseconds delay);
    /// How far the winning wave has passed over the tile, which turns over to that hue.
    void setWave(qreal progress, Hue hue);
    void setPreview(Preview preview);

protected:
    void drawPiece(QPainter& painter, const QRectF& rect) const override;

private:
    void followFlip();
    void followCheer();
    TileFace currentFace() const;

    bool m_isSpecial;
    Side m_side = Side::Dark;
    Preview m_preview = Preview::None;
    Cell m_push;
    qreal m_wave = 1;
    std::optional<Hue> m_wonHue;
    Tween m_flip{[this] { followFlip(); }};
    Tween m_cheer{[this] { followCheer(); }};
};

} // namespace recre::proximity
