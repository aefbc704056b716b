#pragma once

#include "core/games/snake/level/Terrain.h"

namespace recre::snake {

/// The cells of a sound level that some snake can get to, for placing food and checking levels. Bodies move away, so
/// they are not obstacles.
class Reach {
public:
    /// A `gentle` snake gets out of a dead end, and so can turn back.
    Reach(const Level& level, const Terrain& terrain, bool gentle = false);

    bool has(Cell cell) const { return (m_states[indexOf(cell)] & anyExit) != 0; }
    int area() const;

private:
    /// A cell's flags: the low bits are the directions by which it can be left, the high bits its kind of ground.
    using State = std::uint8_t;
    static constexpr State anyExit = 0x0F;
    static constexpr State wall = 0x10;
    static constexpr State ice = 0x20;
    /// Marks a portal or the margin, where Terrain::next() must say where a step leads.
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
