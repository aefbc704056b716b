#pragma once

#include "app/games/board/Goal.h"
#include "app/games/board/HandItem.h"
#include "app/kit/input/KeyBindings.h"
#include "app/kit/input/Pad.h"

namespace recre {

/// A card with a child's keys or gamepad, which a hand presses, under the goal of the game.
class KeysItem : public BoxItem {
public:
    struct Content {
        KeySet keys;
        /// Shown in place of the keys.
        std::optional<Pad> pad;
        /// The ways to steer. With none, it shows what ends a pause.
        std::vector<Direction> ways;
        std::optional<Goal> goal;
        Hue hue = Hue::Blue;
    };

    KeysItem();

    /// As near to `centre` as `bounds` allow. A key is `unit` wide.
    void present(Content content, QPointF centre, qreal unit, const QRectF& bounds);
    void dismiss();
    const Content& content() const { return m_content; }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    void drawSpaceBar(QPainter& painter, const QRectF& bar) const;
    QRectF keyboard() const;
    /// In the order of the ways, or else the space bar.
    std::vector<QRectF> keycaps() const;
    std::vector<HandItem::Tap> taps() const;

    Content m_content;
    qreal m_unit = 1;
    HandItem* m_hand;
};

} // namespace recre
