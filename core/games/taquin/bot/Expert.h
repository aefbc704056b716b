#pragma once

#include "core/games/taquin/Board.h"
#include "core/play/Cancellation.h"

#include <mutex>

namespace recre::taquin {

/// The expert bot of Model: plays a shortest solution, and remembers it from move to move. Thread-safe.
class Expert {
public:
    /// The next click on an unsolved board. Falls back on nextTask() if the board is too large for the solver, or if
    /// the search is cancelled.
    Cell choose(const Board& board, const Cancellation& cancellation);

private:
    std::optional<Cell> recall(const Board& board);

    std::mutex m_mutex;
    std::vector<std::pair<Board, Cell>> m_solution;
};

} // namespace recre::taquin
