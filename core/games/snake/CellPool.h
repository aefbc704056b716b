#pragma once

#include "core/play/Grid.h"
#include "core/play/Random.h"

namespace recre::snake {

/// A set of cells with constant-time add, remove and random draw. World keeps the cells free for food in one.
class CellPool {
public:
    explicit CellPool(GridSize size) : m_places(size, absent) {}

    bool isEmpty() const { return m_cells.empty(); }
    int count() const { return static_cast<int>(m_cells.size()); }
    bool contains(Cell cell) const { return m_places[cell] != absent; }
    Cell draw(Random& random) const { return random.pick(m_cells); }

    void add(Cell cell)
    {
        if (contains(cell))
            return;
        m_places[cell] = count();
        m_cells.push_back(cell);
    }

    void remove(Cell cell)
    {
        if (!contains(cell))
            return;
        const Cell last = m_cells.back();
        m_cells[m_places[cell]] = last;
        m_places[last] = m_places[cell];
        m_places[cell] = absent;
        m_cells.pop_back();
    }

private:
    static constexpr int absent = -1;

    std::vector<Cell> m_cells;
    Grid<int> m_places;
};

} // namespace recre::snake
