#pragma once

#include "core/games/snake/bot/filler/OneWayGrid.h"

#include <algorithm>
#include <vector>

namespace recre::snake {

/// The cells that hold food, with constant-time lookup for Filler's searches.
class FoodMap {
public:
    explicit FoodMap(GridSize size) : m_holds(size.area(), false) {}

    bool holds(Spot spot) const { return m_holds[spot]; }
    const std::vector<Spot>& spots() const { return m_spots; }

    void restock(std::vector<Spot> spots)
    {
        for (const Spot spot : m_spots)
            m_holds[spot] = false;
        m_spots = std::move(spots);
        for (const Spot spot : m_spots)
            m_holds[spot] = true;
    }

private:
    std::vector<bool> m_holds;
    std::vector<Spot> m_spots;
};

} // namespace recre::snake
