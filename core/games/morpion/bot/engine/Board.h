#pragma once

#include "core/games/morpion/bot/engine/Engine.h"
#include "core/games/morpion/bot/engine/Prospect.h"
#include "core/games/morpion/bot/engine/Score.h"

namespace recre::morpion::engine {

/// The stones, and what each free square offers to each side. A move updates only the squares in line with it.
class Board {
public:
    explicit Board(const Position& position);

    GridSize size() const { return m_size; }
    Side toMove() const { return m_toMove; }
    std::uint64_t hash() const { return m_hash; }
    /// False for the walls, up to `margin` squares from the board.
    bool isFree(Square square) const { return m_free[square]; }

    /// An occupied square is dead along every axis.
    Shape shape(Side side, Square square, Axis axis) const { return m_crossings[square][side][axis]; }
    const Prospect& prospect(Side side, Square square) const { return m_prospects[m_crossings[square][side]]; }
    /// The squares where `side` would make this very threat.
    const SquareSet& squares(Side side, Threat threat) const { return m_threats[side][threat]; }
    bool has(Side side, Threat threat) const { return !squares(side, threat).empty(); }
    bool canMakeFour(Side side) const;
    Score estimate() const;

    void play(Square square);
    /// Takes back the last move, which was `square`.
    void undo(Square square);
    /// Gives the turn away; a second call takes it back.
    void pass();

private:
    struct Change {
        Square square;
        Side side;
        Crossing before;
    };

    void toggleStone(Side side, Square square);
    void refresh(Square square, Axis axis, PerSide<Shape> shapes);
    void change(Side side, Square square, Crossing crossing);
    void assign(Side side, Square square, Crossing crossing);

    const ShapeTable& m_shapes;
    const ProspectTable& m_prospects;
    GridSize m_size;
    Side m_toMove = Side::Own;
    std::uint64_t m_hash;
    EnumArray<Axis, std::array<Line, 2 * stride>, allAxes.size()> m_lines;
    PerSquare<bool> m_free;
    PerSquare<PerSide<Crossing>> m_crossings;
    PerSide<EnumArray<Threat, SquareSet, threatCount>> m_threats;
    PerSide<Score> m_worthToMove;
    PerSide<Score> m_worthWaiting;
    std::vector<Change> m_changes;
    std::vector<std::size_t> m_changesBeforeMove;
};

} // namespace recre::morpion::engine
