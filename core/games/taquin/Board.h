#pragma once

#include "core/play/Grid.h"
#include "core/play/Random.h"

#include <QStringList>

namespace recre::taquin {

inline constexpr int minSide = 2;
inline constexpr int maxSide = 6;
/// The number that stands for the gap. Tiles are numbered from 1, in their solved order.
inline constexpr int gapTile = 0;

/// A position of the sliding puzzle, always solvable. Owned by Model, and read by the solvers.
class Board {
public:
    /// Creates the solved board.
    explicit Board(GridSize size);
    /// A board from tiles listed row by row. Empty unless each tile is there once, in an order that can be solved.
    static std::optional<Board> fromTiles(GridSize size, const std::vector<int>& tiles);
    /// Any unsolved board, each as likely as the others.
    static Board shuffled(GridSize size, Random& random);

    friend bool operator==(const Board&, const Board&) = default;

    GridSize size() const { return m_size; }
    const std::vector<int>& tiles() const { return m_tiles; }
    int at(Cell cell) const { return m_tiles[m_size.indexOf(cell)]; }
    Cell placeOf(int tile) const;
    Cell gap() const { return placeOf(gapTile); }
    Cell homeOf(int tile) const { return m_size.cellAt((tile == gapTile ? m_size.area() : tile) - 1); }
    bool isSolved() const { return *this == Board(m_size); }
    /// The sum of the tiles' distances from their solved places: a lower bound on the length of a solution.
    int distance() const;
    QStringList rows() const;

    /// The cells whose tiles a click would slide, from the gap outwards. Empty unless `cell` is in line with the gap.
    std::vector<Cell> slidBy(Cell cell) const;
    /// Slides the tiles of slidBy(), and returns their number.
    int click(Cell cell);

private:
    bool isSolvable() const;

    GridSize m_size;
    std::vector<int> m_tiles;
};

} // namespace recre::taquin
