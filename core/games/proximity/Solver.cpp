#include "core/games/proximity/Solver.h"

#include <bit>

namespace recre::proximity {
namespace {

/// Whether the first tile that is in only one of the sets is in `tiles`. Settling ties this way does not depend on the
/// tiles that both hold, so a solution stays the chosen one while it is being played.
bool comesFirst(const Tiles& tiles, const Tiles& other)
{
    std::size_t tile = 0;
    while (tile + 1 < tiles.size() && tiles[tile] == other[tile])
        ++tile;
    return tiles[tile] && !other[tile];
}

} // namespace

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
    const auto dark = flipping(board.unlike(Side::Dark), m_shape.all());
    const auto light = flipping(board.unlike(Side::Light), m_shape.all());
    if (!dark || !light)
        return dark ? dark : light;
    const bool isDarkBetter =
        dark->count() == light->count() ? comesFirst(*dark, *light) : dark->count() < light->count();
    return isDarkBetter ? dark : light;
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
        const std::size_t count = (equation.clicks & counted).count();
        if (count < fewest || (count == fewest && comesFirst(equation.clicks, best))) {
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
