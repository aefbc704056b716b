#pragma once

#include "core/games/snake/level/Terrain.h"

namespace recre::snake {

/// The cells of a sound level that some snake can get to. Bodies move away, so they stop nobody.
class Reach {
public:
    /// A `gentle` snake gets out of a dead end, and so can turn back.
    Reach(const Level& level, const Terrain& terrain, bool gentle = false);

    bool has(Cell cell) const { return (m_states[indexOf(cell)] & anyExit) != 0; }
    int area() const;

private:
    /// The low bits tell by which directions a cell can be left, the high ones what it is.
    using State = std::uint8_t;
    static constexpr State anyExit = 0x0F;
    static constexpr State wall = 0x10;
    static constexpr State ice = 0x20;
    /// A portal or the margin: only the terrain knows where a step there leads.
    static constexpr State detour = 0x40;

    /// Exits that are yet to be followed.
    struct Visit {
        int index;
        State exits;
    };

    int indexOf(Cell cell) const { return m_padded.indexOf(cell + Cell{1, 1}); }
    void explore(const Level& level, const Terrain& terrain, bool digs);
    void enter(int index, Direction direction, std::vector<Visit>& visits);

    /// The grid with a margin of one cell, which spares a test of bounds at each of a million steps.
    GridSize m_padded;
    bool m_gentle;
    std::vector<State> m_states;
};

} // namespace recre::snake
