#include "core/games/taquin/bot/Expert.h"

#include "core/games/taquin/Method.h"
#include "core/games/taquin/bot/Solver.h"

namespace recre::taquin {

Cell Expert::choose(const Board& board, const Cancellation& cancellation)
{
    if (const auto known = recall(board))
        return *known;
    const auto clicks = fitsSolver(board.size()) ? shortestSolution(board, cancellation) : std::nullopt;
    if (!clicks)
        return nextTask(board).value().clicks.front();
    const std::scoped_lock lock(m_mutex);
    m_solution.clear();
    for (Board ahead = board; const Cell cell : *clicks) {
        m_solution.emplace_back(ahead, cell);
        ahead.click(cell);
    }
    return clicks->front();
}

std::optional<Cell> Expert::recall(const Board& board)
{
    const std::scoped_lock lock(m_mutex);
    const auto step = std::ranges::find(m_solution, board, &std::pair<Board, Cell>::first);
    return step == m_solution.end() ? std::nullopt : std::optional(step->second);
}

} // namespace recre::taquin
