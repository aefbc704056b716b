#pragma once

#include "core/games/proximity/Board.h"

namespace recre::proximity {

/// Solves boards exactly, for dealing, hints and bots, by linear algebra over GF(2): clicks commute and undo
/// themselves, so a solution is a set of tiles.
class Solver {
public:
    explicit Solver(const Shape& shape);

    /// The fewest clicks that solve the board, on either side. Empty if nothing does.
    std::optional<Tiles> shortest(const Board& board) const;
    /// Clicks that flip exactly `tiles`, with as few of them as possible among `counted`.
    std::optional<Tiles> flipping(const Tiles& tiles, const Tiles& counted) const;
    /// The dimension of the space of click sets that change nothing.
    int nullity() const { return static_cast<int>(m_quietPatterns.size()); }

private:
    struct Equation {
        Tiles flips;
        Tiles clicks;
    };

    /// Cancels flips against the basis. Returns the first tile that it cannot cancel.
    std::optional<int> reduce(Equation& equation) const;

    Shape m_shape;
    /// The reduced equations, indexed by the first tile that each flips.
    std::vector<std::optional<Equation>> m_basis;
    std::vector<Tiles> m_quietPatterns;
};

} // namespace recre::proximity
