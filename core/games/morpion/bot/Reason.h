#pragma once

#include "core/play/Grid.h"

namespace recre::morpion {

/// What a move does for the side that plays it. A hint says it in words.
enum class Reason : std::uint8_t {
    Wins,
    Blocks,
    Forks,
    StopsFork,
    /// None of the others.
    Builds,

    // With gravity.

    /// The rival must block at once.
    Threatens,
    /// Leaves a winning cell that cannot be played yet.
    Prepares,
    /// The rival would have left a winning cell by playing there.
    Hinders,
    /// Another column would let the rival win on top of it.
    AvoidsLosingColumn,

    // On nested boards.

    WinsBoard,
    BlocksBoard,
    /// Leaves a square that wins the small board.
    PreparesBoard,
    /// Sends the rival where no board can be won at once, which another move would not.
    SendsToSafeBoard,
};

/// Cells that the side to move should not overlook, all for the same reason.
struct UrgentCells {
    Reason reason = Reason::Wins;
    std::vector<Cell> cells;

    bool isDefence() const
    {
        return reason == Reason::Blocks || reason == Reason::StopsFork || reason == Reason::BlocksBoard;
    }
};

} // namespace recre::morpion
