#include "core/proximity/Solver.h"

#include <bit>

namespace recre::proximity {

Solver::Solver(const Shape& shape) : m_shape(shape), m_basis(shape.size.area())
{
    for (const Cell cell : shape.size.cells()) {
        Equation equation{shape.mask(cell), Tiles().set(shape.size.indexOf(cell))};
        if (const auto pivot = reduce(equation))
            m_basis[*pivot] = equation;
        else
            m_quietPatterns.push_back(equation.clicks);
    }
}

std::optional<Tiles> Solver::shortest(const Board& board) const
{
    std::optional<Tiles> best;
    for (const Side side : bothSides) {
        const auto clicks = flipping(board.unlike(side), m_shape.all());
        if (clicks && (!best || clicks->count() < best->count()))
            best = clicks;
    }
    return best;
}

std::optional<Tiles> Solver::flipping(const Tiles& tiles, const Tiles& counted) const
{
    Equation equation{tiles, {}};
    if (reduce(equation))
        return std::nullopt;

    // In Gray code order, each of the other solutions differs from the last by one quiet pattern.
    Tiles best = equation.clicks;
    std::size_t fewest = (best & counted).count();
    for (unsigned step = 1; step < 1U << nullity(); ++step) {
        equation.clicks ^= m_quietPatterns[std::countr_zero(step)];
        if (const std::size_t count = (equation.clicks & counted).count(); count < fewest) {
            fewest = count;
            best = equation.clicks;
        }
    }
    return best;
}

std::optional<int> Solver::reduce(Equation& equation) const
{
    for (int tile = 0; tile < m_shape.size.area(); ++tile) {
        if (!equation.flips[tile])
            continue;
        const auto& known = m_basis[tile];
        if (!known)
            return tile;
        equation.flips ^= known->flips;
        equation.clicks ^= known->clicks;
    }
    return std::nullopt;
}

} // namespace recre::proximity
