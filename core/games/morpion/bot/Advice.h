#pragma once

#include "core/games/morpion/Board.h"
#include "core/games/morpion/bot/Reason.h"

#include <span>

namespace recre::morpion {

/// What `cell` does for the side to move.
Reason reasonFor(const Board& board, Cell cell);

/// With gravity, the playable cells on top of which the rival would win.
std::vector<Cell> losingCells(const Board& board);

/// The most pressing of: a win, a block and, where lines are longer than three, an open three to extend or to stop.
std::optional<UrgentCells> alertFor(const Board& board);

/// The index of the move that lost a 3 × 3 game, with `moves` played from the empty `board`. Empty for any other game.
std::optional<int> losingMove(Board board, std::span<const Cell> moves);

} // namespace recre::morpion
