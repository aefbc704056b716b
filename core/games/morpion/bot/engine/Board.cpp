#include "core/games/morpion/bot/engine/Board.h"

#include "core/games/morpion/bot/engine/Weights.h"
#include "core/play/Random.h"

#include <algorithm>

namespace recre::morpion::engine {

namespace {

/// Which line of an axis goes through a square, and where the square is on it.
struct LinePlace {
    int line;
    int place;
};

constexpr LinePlace locate(Square square, Axis axis)
{
    const int x = indexOf(square) % stride;
    const int y = indexOf(square) / stride;
    const std::array<LinePlace, allAxes.size()> places{{{y, x}, {x, y}, {x - y + stride, y}, {x + y, y}}};
    return places[static_cast<std::size_t>(axis)];
}

constexpr std::uint64_t turnKey = Random(1).next();

constexpr std::uint64_t stoneKey(Side side, Square square)
{
    return Random(2 * indexOf(square) + static_cast<int>(side)).next();
}

/// Keeps apart, in the transposition table, the same stones on another board or under another rule.
std::uint64_t rulesKey(const Position& position)
{
    const int rules = (position.size.width * stride + position.size.height) * 2 + (position.exactlyFive ? 1 : 0);
    return Random(2 * squareCount + rules).next();
}

} // namespace

Board::Board(const Position& position)
    : m_shapes(ShapeTable::forRule(position.exactlyFive)), m_prospects(ProspectTable::instance()),
      m_size(position.size), m_hash(rulesKey(position))
{
    for (const Axis axis : allAxes)
        m_lines[axis].fill(~Line{0});
    for (const Cell cell : m_size.cells()) {
        m_free[squareOf(cell)] = true;
        for (const Side side : bothSides)
            m_threats[side][Threat::None].insert(squareOf(cell));
        for (const Axis axis : allAxes) {
            const auto [line, place] = locate(squareOf(cell), axis);
            m_lines[axis][line] &= ~(wallBits << (2 * place));
        }
    }
    for (const Cell cell : position.own)
        toggleStone(Side::Own, squareOf(cell));
    for (const Cell cell : position.other)
        toggleStone(Side::Other, squareOf(cell));

    for (const Cell cell : m_size.cells()) {
        if (!isFree(squareOf(cell)))
            continue;
        for (const Axis axis : allAxes) {
            const auto [line, place] = locate(squareOf(cell), axis);
            refresh(squareOf(cell), axis, m_shapes.at(m_lines[axis][line], place));
        }
    }
}

bool Board::canMakeFour(Side side) const
{
    using enum Threat;
    return has(side, Four) || has(side, LinkedFour) || has(side, FourThree) || has(side, OpenFour);
}

Score Board::estimate() const
{
    const Score score = m_worthToMove[m_toMove] - m_worthWaiting[opponent(m_toMove)] + tempo;
    return std::clamp(score, -maxEstimate, maxEstimate);
}

void Board::play(Square square)
{
    m_changesBeforeMove.push_back(m_changes.size());
    toggleStone(m_toMove, square);
    for (const Side side : bothSides)
        change(side, square, {});

    // The low bit of each square within reach, on a line shifted so that the first of them is lowest.
    const int reach = m_shapes.reach();
    const Line inReach = ((Line{1} << (4 * reach + 2)) - 1) / 3;
    for (const Axis axis : allAxes) {
        const auto [index, place] = locate(square, axis);
        const Line line = m_lines[axis][index];
        for (Line free = ~(line | line >> 1) >> (2 * (place - reach)) & inReach; free != 0; free &= free - 1) {
            const int distance = std::countr_zero(free) / 2 - reach;
            refresh(along(square, axis, distance), axis, m_shapes.at(line, place + distance));
        }
    }
    pass();
}

void Board::undo(Square square)
{
    pass();
    toggleStone(m_toMove, square);
    for (; m_changes.size() > m_changesBeforeMove.back(); m_changes.pop_back()) {
        const Change& last = m_changes.back();
        assign(last.side, last.square, last.before);
    }
    m_changesBeforeMove.pop_back();
}

void Board::pass()
{
    m_toMove = opponent(m_toMove);
    m_hash ^= turnKey;
}

void Board::toggleStone(Side side, Square square)
{
    m_free[square] = !m_free[square];
    m_hash ^= stoneKey(side, square);
    for (const Axis axis : allAxes) {
        const auto [line, place] = locate(square, axis);
        m_lines[axis][line] ^= stoneBits(side) << (2 * place);
    }
}

inline void Board::refresh(Square square, Axis axis, PerSide<Shape> shapes)
{
    for (const Side side : bothSides) {
        const Crossing crossing = m_crossings[square][side];
        if (crossing[axis] != shapes[side])
            change(side, square, crossing.with(axis, shapes[side]));
    }
}

inline void Board::change(Side side, Square square, Crossing crossing)
{
    m_changes.push_back({square, side, m_crossings[square][side]});
    assign(side, square, crossing);
}

inline void Board::assign(Side side, Square square, Crossing crossing)
{
    const Prospect& before = prospect(side, square);
    const Prospect& after = m_prospects[crossing];
    m_crossings[square][side] = crossing;
    m_worthToMove[side] += after.toMove - before.toMove;
    m_worthWaiting[side] += after.waiting - before.waiting;
    m_threats[side][before.threat].erase(square);
    m_threats[side][after.threat].insert(square);
}

} // namespace recre::morpion::engine
