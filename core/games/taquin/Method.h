#pragma once

#include "core/games/taquin/Board.h"

// The method that people use at any size: row by row from the top, then the last two rows by columns from the left.
namespace recre::taquin {

/// One stage of the method. A task moves no tile that an earlier task has placed.
struct Task {
    enum class Kind : std::uint8_t {
        Tile,
        /// The last two tiles of a row, which can only go in together, by a rotation.
        EndOfRow,
        Column,
        /// The last three tiles, which rotate into place.
        LastSquare
    };

    Kind kind = Kind::Tile;
    /// The one or two tiles to place, in order.
    std::vector<int> tiles;
    /// The shortest sequence of clicks that completes the task, each beside the gap.
    std::vector<Cell> clicks;
};

/// The first unfinished task. Empty once the board is solved.
std::optional<Task> nextTask(const Board& board);
/// How many slides a faultless use of the method takes.
int methodLength(Board board);

} // namespace recre::taquin
