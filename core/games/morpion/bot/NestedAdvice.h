#pragma once

#include "core/games/morpion/NestedBoard.h"
#include "core/games/morpion/bot/Reason.h"

namespace recre::morpion {

/// What the playable `cell` does for the side to move.
Reason reasonFor(const NestedBoard& board, Cell cell);

/// The most pressing of: winning the game, winning a board, and saving one. Leaves out moves that lose the game at
/// once.
std::optional<UrgentCells> alertFor(const NestedBoard& board);

} // namespace recre::morpion
