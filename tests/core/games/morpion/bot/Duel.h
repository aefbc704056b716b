#pragma once

#include "core/games/morpion/bot/Bot.h"

namespace recre::morpion {

inline std::optional<Mark> duel(Board board, BotLevel cross, BotLevel nought, Random random)
{
    for (bool goesOn = true; goesOn;) {
        const BotLevel level = board.toMove() == Mark::Cross ? cross : nought;
        goesOn = board.place(chooseMove(board, level, random.fork())) && !board.isOver();
    }
    return board.winner();
}

/// The games won by each level. They start in turn, noughts first.
inline std::array<int, 2> series(const Rules& rules, BotLevel cross, BotLevel nought, int games)
{
    std::array<int, 2> wins{};
    for (int game = 0; game < games; ++game) {
        const Board board(rules, game % 2 == 0 ? Mark::Nought : Mark::Cross);
        if (const auto winner = duel(board, cross, nought, Random(game)))
            ++wins[seatOf(*winner)];
    }
    return wins;
}

} // namespace recre::morpion
