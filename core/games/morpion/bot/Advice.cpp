#include "core/games/morpion/bot/Advice.h"

#include "core/games/morpion/bot/Lookahead.h"
#include "core/games/morpion/bot/Windows.h"

namespace recre::morpion {
namespace {

Board withMark(Board board, Cell cell, Mark mark)
{
    if (mark != board.toMove())
        board.pass();
    board.place(cell);
    return board;
}

bool forks(const Board& board, Cell cell, Mark mark)
{
    const Board after = withMark(board, cell, mark);
    const std::vector<Cell> threats = after.winningCells(mark);
    // With gravity, a block can also open the cell above it.
    return threats.size() > 1 || (threats.size() == 1 && std::ranges::count(losingCells(after), threats.front()) > 0);
}

Reason quietReasonWithGravity(const Board& board, Cell cell)
{
    const auto addsWinningCell = [&](Mark mark) {
        return withMark(board, cell, mark).completingCells(mark).size() > board.completingCells(mark).size();
    };
    const Mark own = board.toMove();
    if (!withMark(board, cell, own).winningCells(own).empty())
        return Reason::Threatens;
    if (addsWinningCell(own))
        return Reason::Prepares;
    if (const auto losing = losingCells(board); !losing.empty() && std::ranges::count(losing, cell) == 0)
        return Reason::AvoidsLosingColumn;
    return addsWinningCell(other(own)) ? Reason::Hinders : Reason::Builds;
}

std::vector<Cell> forkingCells(const Board& board, Mark mark)
{
    Windows windows(board);
    std::vector<Cell> cells = board.playableCells();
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
    if (forks(board, cell, other(own)))
        return Reason::StopsFork;
    return board.rules().gravity ? quietReasonWithGravity(board, cell) : Reason::Builds;
}

std::vector<Cell> losingCells(const Board& board)
{
    std::vector<Cell> cells;
    if (!board.rules().gravity)
        return cells;
    for (const Cell winning : board.completingCells(other(board.toMove()))) {
        if (const Cell below = winning + offset(Direction::Down); board.isPlayable(below))
            cells.push_back(below);
    }
    std::ranges::sort(cells);
    return cells;
}

std::optional<UrgentCells> alertFor(const Board& board)
{
    const Mark own = board.toMove();
    for (const Mark mark : {own, other(own)}) {
        if (const auto cells = board.winningCells(mark); !cells.empty())
            return UrgentCells{mark == own ? Reason::Wins : Reason::Blocks, cells};
    }
    // With lines of three, showing the forks too would leave nothing to find.
    if (board.rules().line == Rules{}.line)
        return std::nullopt;
    const std::vector<Cell> losing = losingCells(board);
    for (const Mark mark : {own, other(own)}) {
        std::vector<Cell> cells = forkingCells(board, mark);
        std::erase_if(cells, [&losing](Cell cell) { return std::ranges::count(losing, cell) > 0; });
        if (!cells.empty())
            return UrgentCells{mark == own ? Reason::Forks : Reason::StopsFork, cells};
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
