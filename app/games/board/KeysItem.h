#pragma once

#include "app/games/board/Goal.h"
#include "app/games/board/HandItem.h"
#include "app/kit/input/KeyBindings.h"
#include "app/kit/input/Pad.h"

namespace recre {

/// The card on which TickScene shows a small child the game's goal, and a hand pressing their keys or gamepad.
class KeysItem : public BoxItem {
public:
    struct Content {
        KeySet keys;
        /// If set, this gamepad is shown instead of the keys.
        std::optional<Pad> pad;
        /// The directions to demonstrate. If empty, the card shows the key or button that ends a pause.
        std::vector<Direction> ways;
        std::optional<Goal> goal;
        Hue hue = Hue::Blue;
    };

    KeysItem();

    /// Shows the card as near to `centre` as `bounds` allow. `unit` is the width of one key.
    void present(Content content, QPointF centre, qreal unit, const QRectF& bounds);
    void dismiss();
    const Content& content() const { return m_content; }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    void drawSpaceBar(QPainter& painter, const QRectF& bar) const;
    QRectF keyboard() const;
    /// The rectangles of the keys, in the order of Content::ways; the space bar alone if that is empty.
    std::vector<QRectF> keycaps() const;
    std::vector<HandItem::Tap> taps() const;

    Content m_content;
    qreal m_unit = 1;
    HandItem* m_hand;
};

} // namespace recre
