#pragma once

#include "app/games/board/DrawnItem.h"
#include "app/games/snake/painting/Landscape.h"
#include "app/kit/theme/Tween.h"
#include "core/games/snake/level/Level.h"

namespace recre::snake {

/// Paints a ring that empties as a food's time runs out.
void paintCountdown(QPainter& painter, const QRectF& rect, qreal left, const Theme& colours);

/// One piece of food in the Snake scene, with a countdown ring if it expires.
class FoodItem : public BoxItem {
public:
    FoodItem(FoodKind kind, Landscape landscape) : m_kind(kind), m_landscape(landscape) { setZValue(2); }

    FoodKind kind() const { return m_kind; }
    void place(const QRectF& cell);
    void popUp() { m_arrival.start(); }
    /// Sets the share of its lifetime that remains, for food that expires.
    void setTimeLeft(qreal left);

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    FoodKind m_kind;
    Landscape m_landscape;
    std::optional<qreal> m_timeLeft;
    Tween m_arrival{[this] { update(); }};
};

} // namespace recre::snake
