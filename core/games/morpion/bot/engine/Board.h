#pragma once

#include "core/games/morpion/bot/engine/Engine.h"
#include "core/games/morpion/bot/engine/Score.h"
#include "core/games/morpion/bot/engine/Threats.h"

#include <span>

namespace recre::morpion::engine {

/// The position that Search works on: the stones, and what each free square offers to each side. A move updates only
/// the squares in line with it.
class Board {
public:
    explicit Board(const Position& position);
    Board(const Board&) = delete;
    Board& operator=(const Board&) = delete;

    GridSize size() const { return m_size; }
    Side toMove() const { return m_toMove; }
    Side sideIn(Role role) const { return role == Role::ToMove ? m_toMove : opponent(m_toMove); }
    std::uint64_t hash() const { return m_hash; }
    /// Whether `square` is empty. False for the walls, which extend `margin` squares around the board.
    bool isFree(Square square) const { return m_free[square]; }

    /// What a stone of `side` on `square` would make along `axis`. Shape::Dead on an occupied square.
    Shape shape(Side side, Square square, Axis axis) const { return m_spots[square].crossing.shape(side, axis); }
    const RankBonus& urgency(Side side, Square square) const
    {
        return m_squareValues.urgency(m_spots[square].patterns[side]);
    }
    Threat threat(Side side, Square square) const { return m_threats[side][square]; }
    /// The squares where `side` would make exactly `threat`, which must be an open three or more.
    ThreatSquares squares(Side side, Threat threat) const
    {
        return {m_threats[side], threat, m_now->tallies[side].count(threat)};
    }
    bool has(Side side, Threat threat) const { return !squares(side, threat).empty(); }
    bool canMakeFour(Side side) const { return m_now->tallies[side].hasAtLeast(Threat::Four); }
    Danger danger() const;
    /// Square::None until `side` has played on this board.
    Square lastMove(Side side) const { return m_now->lastMoves[side]; }
    Score estimate() const;

    void play(Square square);
    /// A faster play() that skips the evaluation: estimate() is invalid until the move is taken back.
    void playWithoutEstimate(Square square);
    /// Takes back the last move, which was `square`.
    void undo(Square square);
    /// Passes the turn; a second call undoes the pass.
    void pass();

private:
    struct Spot {
        Crossing crossing;
        PerSide<Pattern> patterns;
    };

    struct Change {
        Spot before;
        Square square;
    };

    /// What a move changed, and the totals after it.
    struct Step {
        PerSide<ThreatTally> tallies;
        PerSide<Square> lastMoves;
        PerSide<NeuronInputs> worths;
        std::size_t changeCount;
        std::array<Change, 1 + allAxes.size() * 2 * margin> changes;
    };

    void toggleStone(Side side, Square square);
    template <Axis axis>
    Change* refreshAround(Square square, Change* log);
    void change(Square square, Crossing crossing, Change& log, ThreatTally& own, ThreatTally& other);
    void weigh(std::span<const Change> changes, const Step& from);

    const ShapeTable& m_shapes;
    const SquareValueTable& m_squareValues;
    GridSize m_size;
    Side m_toMove = Side::Own;
    std::uint64_t m_hash;
    EnumArray<Axis, std::array<Line, 2 * stride>, allAxes.size()> m_lines;
    PerSquare<bool> m_free;
    PerSquare<Spot> m_spots;
    PerSide<PerSquare<Threat>> m_threats;
    /// The undo stack: one entry for the start, and one for each square.
    std::vector<Step> m_steps;
    Step* m_now;
};

} // namespace recre::morpion::engine
