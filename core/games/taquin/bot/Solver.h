#pragma once

#include "core/games/taquin/Board.h"
#include "core/play/Cancellation.h"

namespace recre::taquin {

/// Whether shortestSolution() handles `size`: up to 4 × 4.
bool fitsSolver(GridSize size);
/// The fewest cells to click, each beside the gap. Empty if cancelled first. Thread-safe.
std::optional<std::vector<Cell>> shortestSolution(const Board& board, const Cancellation& cancellation);

} // namespace recre::taquin
