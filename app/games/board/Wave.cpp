#include "app/games/board/Wave.h"

namespace recre {

Wave::Wave(GridSize size, std::function<void(Cell, qreal)> onChange)
    : m_onChange(std::move(onChange)), m_progress(size, 1)
{
}

void Wave::start(Cell origin, std::chrono::milliseconds duration, std::chrono::milliseconds delay)
{
    m_origin = origin;
    m_progress = Grid<qreal>(m_progress.size(), 0);
    m_time.start(duration, delay);
}

qreal Wave::distanceOf(Cell cell) const
{
    const auto [width, height] = m_progress.size();
    const qreal farthest =
        std::hypot(std::max(m_origin.x, width - 1 - m_origin.x), std::max(m_origin.y, height - 1 - m_origin.y));
    return std::hypot(cell.x - m_origin.x, cell.y - m_origin.y) / std::max(1.0, farthest);
}

void Wave::spread()
{
    // The share of the whole duration for which one cell moves. On a large grid, too many would move in one frame.
    const qreal cellShare = m_progress.size().area() > 150 ? 0.24 : 0.42;
    for (const Cell cell : m_progress.size().cells()) {
        const qreal start = distanceOf(cell) * (1 - cellShare);
        const qreal progress = m_time.isRunning() ? std::clamp((m_time.value() - start) / cellShare, 0.0, 1.0) : 1;
        if (std::exchange(m_progress[cell], progress) != progress)
            m_onChange(cell, progress);
    }
}

} // namespace recre
