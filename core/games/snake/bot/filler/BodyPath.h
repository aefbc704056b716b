#pragma once

#include "core/games/snake/bot/filler/OneWayGrid.h"

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

namespace recre::snake {

/// Counts the head's steps. A snake of length n covers the cells that its head entered at the last n ticks.
using Tick = int;
inline constexpr Tick never = std::numeric_limits<Tick>::min();

/// The cells that the head is to enter, in order.
using Route = std::vector<CellIndex>;

/// A snake on a OneWayGrid, stored as the tick at which it last passed each cell and each pivot. Filler and its
/// searches try steps on it, and take them back.
class BodyPath {
public:
    /// `body` is tail first. `oneWayGrid` must outlive this object.
    BodyPath(const OneWayGrid& oneWayGrid, std::span<const CellIndex> body);

    const OneWayGrid& oneWayGrid() const { return *m_grid; }
    int length() const { return m_length; }
    CellIndex head() const { return m_steps.back().spot; }
    Tick now() const { return static_cast<Tick>(m_steps.size()) - 1; }
    Tick tailTick() const { return now() - m_length + 1; }
    CellIndex spotAt(Tick tick) const { return m_steps[tick].spot; }
    Tick lastOn(CellIndex spot) const { return m_lastOn[spot]; }
    Tick lastBeside(Pivot pivot) const { return m_lastBeside[pivot]; }
    bool covers(CellIndex spot) const { return m_lastOn[spot] >= tailTick(); }

    /// How many cells the tail has to give up before the body is part of a cycle through the whole board.
    /// At 0 the snake is safe: it can fill the board whatever food comes.
    int stepsUntilSafe() const { return std::max(0, m_steps.back().soundSince - tailTick()); }

    /// The last tick that has to be off the body for `lane` not to close a loop, or `never`.
    Tick loopClosedBy(const Lane& lane) const
    {
        if (lane.reaches == noPivot)
            return never;
        const Tick last = m_lastBeside[lane.reaches];
        return last == m_lastOn[lane.oncoming] ? never : last;
    }

    /// Whether a safe snake stays safe by taking `lane` from its head, even if it eats there. Always true for one of
    /// the head's two lanes.
    bool isOpen(const Lane& lane) const
    {
        return lane.to != nowhere && !covers(lane.to) && loopClosedBy(lane) < tailTick();
    }

    void advance(CellIndex to, bool eats);
    /// Takes back every step after `tick`.
    void rewindTo(Tick tick);

private:
    struct Step {
        CellIndex spot = nowhere;
        bool ate = false;
        /// The tick since which the path has followed the lanes and closed no loop.
        Tick soundSince = 0;
        Tick previousOn = never;
        std::array<Tick, 2> previousBeside{};
    };

    Tick soundSinceAfter(CellIndex to) const;

    const OneWayGrid* m_grid;
    int m_length = 0;
    std::vector<Step> m_steps;
    std::vector<Tick> m_lastOn;
    std::vector<Tick> m_lastBeside;
};

} // namespace recre::snake
