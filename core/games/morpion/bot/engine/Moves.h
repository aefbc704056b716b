#pragma once

#include "core/games/morpion/bot/engine/Board.h"
#include "core/play/Random.h"

namespace recre::morpion::engine {

struct RankedMove {
    Square square;
    int rank = 0; ///< The highest is tried first.
};

using MoveList = std::vector<RankedMove>;

/// Lists the moves that are worth searching, when nobody can make five at once. Against the threat of an open four,
/// only the blocks and the side's own fours are listed.
void listMoves(const Board& board, MoveList& moves);

/// The moves among which the engine chooses, best first and equal ones at random. Empty only on a full board.
MoveList rootMoves(const Board& board, Random& random);

/// Swaps the best of the moves from `index` on into `index`, and returns it. Most nodes need only the first few moves.
Square selectMove(MoveList& moves, std::size_t index);

} // namespace recre::morpion::engine
