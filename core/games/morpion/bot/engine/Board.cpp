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

void replace(Neurons& sums, const Neurons& before, const Neurons& after)
{
    for (int neuron = 0; neuron < neuronCount; ++neuron)
        sums[neuron] = static_cast<std::int16_t>(sums[neuron] + after[neuron] - before[neuron]);
}

} // namespace

Board::Board(const Position& position)
    : m_shapes(ShapeTable::forRule(position.exactlyFive)), m_squareValues(SquareValueTable::instance()),
      m_size(position.size), m_hash(rulesKey(position)), m_steps(m_size.area() + 1), m_now(m_steps.data())
{
    for (const Axis axis : allAxes)
        m_lines[axis].fill(~Line{0});
    for (const Cell cell : m_size.cells()) {
        m_free[squareOf(cell)] = true;
        for (const Axis axis : allAxes) {
            const auto [line, place] = locate(squareOf(cell), axis);
            m_lines[axis][line] &= ~(wallBits << (2 * place));
        }
    }
    for (const Cell cell : position.own)
        toggleStone(Side::Own, squareOf(cell));
    for (const Cell cell : position.other)
        toggleStone(Side::Other, squareOf(cell));

    std::vector<Change> changes;
    for (const Cell cell : m_size.cells()) {
        if (!isFree(squareOf(cell)))
            continue;
        Crossing crossing;
        for (const Axis axis : allAxes) {
            const auto [line, place] = locate(squareOf(cell), axis);
            crossing.set(axis, m_shapes.at(m_lines[axis][line] >> 2 * (place - m_shapes.reach())));
        }
        change(squareOf(cell), crossing, changes.emplace_back(), m_now->tallies[Side::Own],
               m_now->tallies[Side::Other]);
    }
    weigh(changes, *m_now);
}

Danger Board::danger() const
{
    const Side other = opponent(m_toMove);
    if (has(other, Threat::OpenFour))
        return Danger::OpenFour;
    return has(other, Threat::FourThree) || has(other, Threat::DoubleThree) ? Danger::Fork : Danger::None;
}

Score Board::estimate() const
{
    Neurons neurons = inputWeights[constantInput];
    for (const Role role : bothRoles) {
        const Side side = sideIn(role);
        add(neurons, m_now->worths[side].neurons[role]);
        for (std::size_t flag = 0; flag < flaggedThreats.size(); ++flag) {
            static constexpr Neurons nothing{};
            add(neurons, has(side, flaggedThreats[flag]) ? inputWeights[flagInput(role, flag)] : nothing);
        }
    }
    int sum = 0;
    for (int neuron = 0; neuron < neuronCount; ++neuron)
        sum += std::max<std::int16_t>(neurons[neuron], 0) * outputWeights[neuron];
    return std::clamp(sum / inputUnit, -maxEstimate, maxEstimate);
}

void Board::play(Square square)
{
    playWithoutEstimate(square);
    weigh({m_now->changes.data(), m_now->changeCount}, m_now[-1]);
}

void Board::playWithoutEstimate(Square square)
{
    toggleStone(m_toMove, square);
    Step& step = *++m_now;
    step.tallies = m_now[-1].tallies;
    step.lastMoves = m_now[-1].lastMoves;
    step.lastMoves[m_toMove] = square;
    Change* log = step.changes.data();
    change(square, {}, *log++, step.tallies[Side::Own], step.tallies[Side::Other]);
    log = refreshAround<Axis::Row>(square, log);
    log = refreshAround<Axis::Column>(square, log);
    log = refreshAround<Axis::Falling>(square, log);
    log = refreshAround<Axis::Rising>(square, log);
    step.changeCount = log - step.changes.data();
    pass();
}

void Board::undo(Square square)
{
    pass();
    toggleStone(m_toMove, square);
    for (const auto [before, changed] : std::span(m_now->changes.data(), m_now->changeCount)) {
        m_spots[changed] = before;
        m_threats[Side::Own][changed] = before.patterns[Side::Own].threat();
        m_threats[Side::Other][changed] = before.patterns[Side::Other].threat();
    }
    --m_now;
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
    const auto toggle = [&](Axis axis) {
        const auto [line, place] = locate(square, axis);
        m_lines[axis][line] ^= stoneBits(side) << (2 * place);
    };
    toggle(Axis::Row);
    toggle(Axis::Column);
    toggle(Axis::Falling);
    toggle(Axis::Rising);
}

/// A third of a search is spent here, which is why axes and sides are spelt out rather than looped over.
template <Axis axis>
Board::Change* Board::refreshAround(Square square, Change* log)
{
    const int reach = m_shapes.reach();
    const auto [index, place] = locate(square, axis);
    const Line line = m_lines[axis][index];
    ThreatTally own = m_now->tallies[Side::Own];
    ThreatTally other = m_now->tallies[Side::Other];
    // The low bit of each square within reach, on a line shifted so that the first of them is lowest.
    const Line inReach = ((Line{1} << (4 * reach + 2)) - 1) / 3;
    for (Line free = ~(line | line >> 1) >> (2 * (place - reach)) & inReach; free != 0; free &= free - 1) {
        const int distance = std::countr_zero(free) / 2 - reach;
        const Square neighbour = along(square, axis, distance);
        // Most neighbours change, and a test for the others would cost more than it saves.
        Crossing crossing = m_spots[neighbour].crossing;
        crossing.set(axis, m_shapes.at(line >> 2 * (place + distance - reach)));
        change(neighbour, crossing, *log++, own, other);
    }
    m_now->tallies[Side::Own] = own;
    m_now->tallies[Side::Other] = other;
    return log;
}

inline void Board::change(Square square, Crossing crossing, Change& log, ThreatTally& own, ThreatTally& other)
{
    Spot& spot = m_spots[square];
    log.before = spot;
    log.square = square;
    spot.crossing = crossing;
    const auto update = [&](Side side, ThreatTally& tally) {
        const Pattern pattern = m_squareValues.patternOf(crossing, side);
        tally.replace(m_threats[side][square], pattern.threat());
        spot.patterns[side] = pattern;
        m_threats[side][square] = pattern.threat();
    };
    update(Side::Own, own);
    update(Side::Other, other);
}

void Board::weigh(std::span<const Change> changes, const Step& from)
{
    for (const Side side : bothSides) {
        Neurons toMove = from.worths[side].neurons[Role::ToMove];
        Neurons waiting = from.worths[side].neurons[Role::Waiting];
        for (const Change& made : changes) {
            const PerRole<Neurons>& before = m_squareValues.worth(made.before.patterns[side]).neurons;
            const PerRole<Neurons>& after = m_squareValues.worth(m_spots[made.square].patterns[side]).neurons;
            replace(toMove, before[Role::ToMove], after[Role::ToMove]);
            replace(waiting, before[Role::Waiting], after[Role::Waiting]);
        }
        m_now->worths[side].neurons[Role::ToMove] = toMove;
        m_now->worths[side].neurons[Role::Waiting] = waiting;
    }
}

} // namespace recre::morpion::engine
