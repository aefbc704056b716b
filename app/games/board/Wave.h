#pragma once

#include "app/kit/theme/Tween.h"
#include "core/play/Grid.h"

namespace recre {

/// An animation that spreads over a grid in rings. Each cell has a progress of its own, from 0 to 1.
class Wave {
public:
    /// `onChange` is called for each cell whose progress has changed, and so only for those under the wave.
    Wave(GridSize size, std::function<void(Cell cell, qreal progress)> onChange);

    /// `duration` runs from the start of the cell at `origin` to the end of the farthest one.
    void start(Cell origin, std::chrono::milliseconds duration, std::chrono::milliseconds delay = {});
    void finish() { m_time.finish(); }

private:
    /// How far `cell` is from the origin: 1 for the farthest cell.
    qreal distanceOf(Cell cell) const;
    void spread();

    std::function<void(Cell, qreal)> m_onChange;
    Grid<qreal> m_progress;
    Cell m_origin;
    Tween m_time{[this] { spread(); }};
};

} // namespace recre
