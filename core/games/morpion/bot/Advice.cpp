#include "core/games/morpion/bot/Advice.h"

#include "core/games/morpion/bot/Lookahead.h"
#include "core/games/morpion/bot/Windows.h"

namespace recre::morpion {
namespace {

bool forks(const Board& board, Cell cell, Mark mark)
{
    Board after = board;
    if (mark != board.toMove())
        after.pass();
    after.place(cell);
    return after.winningCells(mark).size() > 1;
}

std::vector<Cell> forkingCells(const Board& board, Mark mark)
{
    Windows windows(board);
    std::vector<Cell> cells = board.freeCells();
    std::erase_if(cells, [&](Cell cell) {
        windows.place(cell, mark);
        const bool isFork = windows.threatens(mark) && windows.winningCells(mark).size() > 1;
        windows.takeBack(cell, mark);
        return !isFork;
    });
    return cells;
}

bool loses(Board board, Cell cell)
{
    board.place(cell);
    return !board.isOver() && Lookahead(board).isWon();
}

} // namespace

Reason reasonFor(const Board& board, Cell cell)
{
    const Mark own = board.toMove();
    if (std::ranges::count(board.winningCells(own), cell) > 0)
        return Reason::Wins;
    if (std::ranges::count(board.winningCells(other(own)), cell) > 0)
        return Reason::Blocks;
    if (forks(board, cell, own))
        return Reason::Forks;
    return forks(board, cell, other(own)) ? Reason::StopsFork : Reason::Builds;
}

std::optional<Alert> alertFor(const Board& board)
{
    const Mark own = board.toMove();
    for (const Mark mark : {own, other(own)}) {
        if (const auto cells = board.winningCells(mark); !cells.empty())
            return Alert{mark == own ? Reason::Wins : Reason::Blocks, cells};
    }
    // With lines of three, showing the forks too would leave nothing to find.
    if (board.rules().line == Rules{}.line)
        return std::nullopt;
    for (const Mark mark : {own, other(own)}) {
        if (const auto cells = forkingCells(board, mark); !cells.empty())
            return Alert{mark == own ? Reason::Forks : Reason::StopsFork, cells};
    }
    return std::nullopt;
}

std::optional<int> losingMove(Board board, std::span<const Cell> moves)
{
    if (board.rules() != Rules{})
        return std::nullopt;
    // The winner may have missed earlier chances: what counts is the last time that a safe game became a lost one.
    std::array<std::optional<int>, 2> lastMistake;
    for (int i = 0; i < std::ssize(moves); ++i) {
        const auto isSafe = [&board](Cell cell) { return !loses(board, cell); };
        if (!isSafe(moves[i]) && std::ranges::any_of(board.freeCells(), isSafe))
            lastMistake[seatOf(board.toMove())] = i;
        board.place(moves[i]);
    }
    const auto winner = board.winner();
    return winner ? lastMistake[seatOf(other(*winner))] : std::nullopt;
}

} // namespace recre::morpion
