#pragma once

#include "core/games/proximity/Solver.h"

// "Chasing" is the solving method that people can learn: click under each wrong tile, row by row; then click the
// top-row tiles that the last row calls for, and chase once more.
namespace recre::proximity {

struct ChaseStep {
    enum class Kind : std::uint8_t { UnderWrongTile, TopRow };

    Kind kind = Kind::UnderWrongTile;
    Side side = Side::Dark;
    Cell click;
    /// For TopRow: all the tiles still to click there.
    std::vector<Cell> topRow;
};

/// The last-row tiles that a top-row click flips once it is chased down. Independent of what the tiles show.
struct Link {
    Cell top;
    std::vector<Cell> bottom;

    friend bool operator==(const Link&, const Link&) = default;
};

/// The Link of `top`, found as a player would: by trying it on a solved grid.
Link linkFrom(const Shape& shape, Cell top);

/// Whether the last row alone has tiles that differ from the rest.
bool isChasedDown(const Board& board);

/// How many clicks a faultless chase takes to reach `side`. Empty if that side cannot be reached.
std::optional<int> chaseLength(const Solver& solver, Board board, Side side);

/// The next click on a board that can be solved, and is not yet. Aims at `side` if that can be reached. `inTopRow` says
/// that the last click was in the top row, which the tiles alone do not show.
ChaseStep nextChaseStep(const Solver& solver, const Board& board, Side side, bool inTopRow);

/// For each column, the top-row tiles to click when its last tile is wrong; a tile named twice is left alone.
/// Empty for the shapes on which a lone wrong tile cannot be mended.
std::vector<std::vector<Cell>> lastRowKey(const Solver& solver, const Shape& shape);

} // namespace recre::proximity
