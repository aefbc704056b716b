#pragma once

#include "core/play/Grid.h"

#include <array>
#include <vector>

namespace recre::snake {

/// A cell, by its index in the grid: the searches keep their tables in flat arrays.
using CellIndex = int;
inline constexpr CellIndex nowhere = -1;

/// A point that the snake goes round: the middle of a block, a corner where blocks meet, or the board's whole rim.
using Pivot = int;
inline constexpr Pivot noPivot = -1;

/// A one-way step to a neighbouring cell.
struct Lane {
    CellIndex to = nowhere;
    /// The pivot that this step comes up to, if it changes.
    Pivot reaches = noPivot;
    /// The start of the parallel lane that leaves `reaches` in the opposite direction.
    CellIndex oncoming = nowhere;
};

enum class Rotation : std::uint8_t { Clockwise, Anticlockwise };
/// Which blocks take in the odd row or column of a board that has one.
enum class WideBlocks : std::uint8_t { Last, First };

/// The board as one-way lanes, which Filler follows. The board is cut into blocks of 2 × 2 cells (2 × 3 along one edge
/// if a side is odd), and from each cell the snake either goes on round its block or turns off into the next.
///
/// Every cell lies between two pivots, its block and a corner, so a path is also a walk from block to block and a walk
/// from corner to corner. It is part of a cycle through the whole board exactly when neither walk closes a loop, that
/// is, when it only ever comes back to a pivot by the way that it left.
class OneWayGrid {
public:
    /// `size` has an even side, and no side under 2.
    OneWayGrid(GridSize size, Rotation rotation, WideBlocks wide = WideBlocks::Last);

    GridSize size() const { return m_size; }
    /// An upper bound on pivot numbers: there is a block, and at most one corner, for every four cells.
    int pivotCount() const { return m_size.area() / 2; }
    /// The lane round the block, then the one that turns off, which leads `nowhere` along the rim.
    const std::array<Lane, 2>& lanesFrom(CellIndex spot) const { return m_places[spot].lanes; }
    const std::array<Pivot, 2>& pivotsAt(CellIndex spot) const { return m_places[spot].pivots; }
    /// `nowhere` stands for each neighbour that would be off the board.
    const std::array<CellIndex, 4>& neighboursOf(CellIndex spot) const { return m_places[spot].neighbours; }
    /// The lane from `from` to `to`. Null if no lane goes that way.
    const Lane* lane(CellIndex from, CellIndex to) const;

private:
    struct Place {
        std::array<Lane, 2> lanes;
        std::array<Pivot, 2> pivots{};
        std::array<CellIndex, 4> neighbours{};
    };

    GridSize m_size;
    std::vector<Place> m_places;
};

} // namespace recre::snake
