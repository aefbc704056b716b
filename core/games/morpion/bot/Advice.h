#pragma once

#include "core/games/morpion/Board.h"

#include <span>

namespace recre::morpion {

enum class Reason : std::uint8_t { Wins, Blocks, Forks, StopsFork, Builds };

/// What `cell` does for the side to move.
Reason reasonFor(const Board& board, Cell cell);

/// Cells that the side to move should not overlook, all for the same reason.
struct Alert {
    Reason reason = Reason::Wins;
    std::vector<Cell> cells;
};

/// The most pressing of: a win, a block and, where lines are longer than three, an open three to extend or to stop.
std::optional<Alert> alertFor(const Board& board);

/// The index of the move that lost a 3 × 3 game, with `moves` played from the empty `board`. Empty for any other game.
std::optional<int> losingMove(Board board, std::span<const Cell> moves);

} // namespace recre::morpion
