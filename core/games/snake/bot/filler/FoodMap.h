#pragma once

#include "core/games/snake/bot/filler/OneWayGrid.h"

#include <algorithm>
#include <vector>

namespace recre::snake {

/// The cells that hold food, with constant-time lookup for Filler's searches.
class FoodMap {
public:
    explicit FoodMap(GridSize size) : m_holds(size.area(), false) {}

    bool holds(CellIndex spot) const { return m_holds[spot]; }
    const std::vector<CellIndex>& spots() const { return m_spots; }

    void restock(std::vector<CellIndex> spots)
    {
        for (const CellIndex spot : m_spots)
            m_holds[spot] = false;
        m_spots = std::move(spots);
        for (const CellIndex spot : m_spots)
            m_holds[spot] = true;
    }

private:
    std::vector<bool> m_holds;
    std::vector<CellIndex> m_spots;
};

} // namespace recre::snake
