#pragma once

#include "core/games/morpion/Board.h"
#include "core/play/Cancellation.h"
#include "core/play/Random.h"
#include "core/play/SeatType.h"

namespace recre::morpion {

/// The computer's move on a board whose game is not over.
Cell chooseMove(const Board& board, BotLevel level, Random random, const Cancellation& cancellation = {});

} // namespace recre::morpion
