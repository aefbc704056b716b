#include "core/games/morpion/bot/engine/Moves.h"

#include <algorithm>

namespace recre::morpion::engine {

namespace {

constexpr std::array fours{Threat::Four, Threat::LinkedFour, Threat::FourThree, Threat::OpenFour};
constexpr std::array lesserThreats{Threat::Quiet, Threat::OpenThree, Threat::DoubleThree};

/// A square is worth what it gives to the side to move, and what it takes from the other.
RankedMove ranked(const Board& board, Square square)
{
    const Side side = board.toMove();
    return {square, board.prospect(side, square).attack + board.prospect(opponent(side), square).defence};
}

/// A stone can only spoil an open four at `target` from a square of one of its fives.
bool mayBlock(const Board& board, Square block, Square target)
{
    const Side attacker = opponent(board.toMove());
    const std::optional<Axis> axis = sharedAxis(block, target);
    return block == target || (axis && board.shape(attacker, block, *axis) >= Shape::Four &&
                               board.shape(attacker, target, *axis) >= Shape::Four);
}

void listDefences(const Board& board, MoveList& moves)
{
    const Side side = board.toMove();
    const SquareSet& targets = board.squares(opponent(side), Threat::OpenFour);
    for (const Threat four : fours) {
        board.squares(side, four).forEach([&](Square square) { moves.push_back(ranked(board, square)); });
        board.squares(opponent(side), four).forEach([&](Square square) {
            bool blocksAll = true;
            targets.forEach([&](Square target) { blocksAll = blocksAll && mayBlock(board, square, target); });
            if (blocksAll && board.prospect(side, square).threat < Threat::Four)
                moves.push_back(ranked(board, square));
        });
    }
}

void listFreeMoves(const Board& board, MoveList& moves)
{
    const Side side = board.toMove();
    const auto add = [&](Threat threat) {
        board.squares(side, threat).forEach([&](Square square) { moves.push_back(ranked(board, square)); });
        board.squares(opponent(side), threat).forEach([&](Square square) {
            if (board.prospect(side, square).threat == Threat::None)
                moves.push_back(ranked(board, square));
        });
    };
    std::ranges::for_each(fours, add);
    std::ranges::for_each(lesserThreats, add);
}

/// The square that wins, or else the one without which the game is lost at once.
Square obviousMove(const Board& board)
{
    const Side side = board.toMove();
    for (const SquareSet* squares : {&board.squares(side, Threat::Five), &board.squares(opponent(side), Threat::Five),
                                     &board.squares(side, Threat::OpenFour)}) {
        if (!squares->empty())
            return squares->first();
    }
    return Square::None;
}

} // namespace

void listMoves(const Board& board, MoveList& moves)
{
    moves.clear();
    if (board.has(opponent(board.toMove()), Threat::OpenFour))
        listDefences(board, moves);
    else
        listFreeMoves(board, moves);
}

MoveList rootMoves(const Board& board, Random& random)
{
    if (const Square obvious = obviousMove(board); obvious != Square::None)
        return {ranked(board, obvious)};

    MoveList moves;
    if (board.has(opponent(board.toMove()), Threat::OpenFour))
        listDefences(board, moves);
    if (moves.empty()) {
        for (const Cell cell : board.size().cells()) {
            if (board.isFree(squareOf(cell)))
                moves.push_back(ranked(board, squareOf(cell)));
        }
    }
    random.shuffle(moves);
    std::ranges::stable_sort(moves, std::greater(), &RankedMove::rank);
    constexpr std::size_t maxRootMoves = 64;
    moves.resize(std::min(moves.size(), maxRootMoves));
    return moves;
}

Square selectMove(MoveList& moves, std::size_t index)
{
    const auto next = moves.begin() + static_cast<std::ptrdiff_t>(index);
    std::iter_swap(next, std::ranges::max_element(next, moves.end(), {}, &RankedMove::rank));
    return next->square;
}

} // namespace recre::morpion::engine
