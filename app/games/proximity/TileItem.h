#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/kit/theme/Tween.h"
#include "core/games/proximity/Board.h"

namespace recre::proximity {

/// Paints a tile in `cell`. The two sides differ by their symbol as well as their colour.
void paintTile(QPainter& painter, const QRectF& cell, Side side);
/// Paints a whole board, centred in `rect`.
void paintBoard(QPainter& painter, const QRectF& rect, const Board& board);

/// One tile of the Proximity scene, with its flip animation and click preview.
class TileItem : public BoxItem {
public:
    enum class Preview : std::uint8_t { None, Clicked, Flipped };

    explicit TileItem(bool isSpecial) : m_isSpecial(isSpecial) {}

    void setSide(Side side);
    void flipTo(Side side, std::chrono::milliseconds delay);
    void setPreview(Preview preview);

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    bool m_isSpecial;
    Side m_side = Side::Dark;
    Preview m_preview = Preview::None;
    Tween m_flip{[this] { update(); }};
};

} // namespace recre::proximity
