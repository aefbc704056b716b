#include "core/games/morpion/bot/NestedAdvice.h"

namespace recre::morpion {

Reason reasonFor(const NestedBoard& board, Cell cell)
{
    const auto move = NestedBoard::Place::of(cell);
    const Mark own = board.toMove();
    const NestedBoard next = board.after(move);
    if (next.winner())
        return Reason::Wins;
    if (next.ownerOf(move.board))
        return Reason::WinsBoard;
    if ((board.winningSquares(other(own), move.board) & squareBit(move.square)) != 0)
        return Reason::BlocksBoard;
    if ((next.winningSquares(own, move.board) & ~board.winningSquares(own, move.board)) != 0)
        return Reason::PreparesBoard;
    const auto givesBoard = [&board](Cell played) {
        return board.after(NestedBoard::Place::of(played)).canWinAmong(allSquares);
    };
    return !givesBoard(cell) && std::ranges::any_of(board.playableCells(), givesBoard) ? Reason::SendsToSafeBoard
                                                                                       : Reason::Builds;
}

std::optional<UrgentCells> alertFor(const NestedBoard& board)
{
    for (const Reason reason : {Reason::Wins, Reason::WinsBoard, Reason::BlocksBoard}) {
        std::vector<Cell> cells = board.playableCells();
        std::erase_if(cells, [&](Cell cell) {
            return reasonFor(board, cell) != reason || board.after(NestedBoard::Place::of(cell)).canWinGame();
        });
        if (!cells.empty())
            return UrgentCells{reason, cells};
    }
    return std::nullopt;
}

} // namespace recre::morpion
