#pragma once

#include "app/games/board/GridScene.h"
#include "core/games/morpion/bot/Reason.h"

namespace recre::morpion {

/// Shows Morpion's boost: a star on each cell that leads to a win, or a shield on each that must be blocked.
class BoostHintItem : public BoxItem {
public:
    void setAlert(const std::optional<UrgentCells>& alert, const GridScene& grid, Hue hue);

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    /// The rectangles of the marked cells, in scene coordinates.
    std::vector<QRectF> m_cells;
    bool m_isThreat = false;
    Hue m_hue = Hue::Blue;
};

} // namespace recre::morpion
