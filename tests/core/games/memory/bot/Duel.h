#pragma once

#include "core/games/memory/bot/CardMemory.h"

#include <functional>

namespace recre::memory {

/// Picks the next card to click.
using Contestant = std::function<Cell(const Table&, Random)>;

inline Contestant computer(BotLevel level)
{
    return [level](const Table& table, Random random) { return CardMemory(table, level).choose(random); };
}

/// The cards on the table that have been seen, or else those that have not.
inline std::vector<Cell> cardsLeft(const Table& table, bool seen)
{
    std::vector<Cell> cards;
    for (const Cell cell : table.size().cells()) {
        if (table.at(cell).state != Card::State::Gone && table.at(cell).seenAt.has_value() == seen)
            cards.push_back(cell);
    }
    return cards;
}

/// Forgets nothing, and turns a new card whenever it knows of no pair.
inline Cell eager(const Table& table, Random random)
{
    const auto useful = CardMemory(table, BotLevel::Expert).usefulCard();
    return useful ? *useful : random.pick(cardsLeft(table, false));
}

/// The games won by each contestant. They start in turn.
inline std::array<int, 2> series(GridSize size, const std::array<Contestant, 2>& contestants, int games)
{
    std::array<int, 2> wins{};
    for (int game = 0; game < games; ++game) {
        Random random(game);
        Table table(size, 2, random.fork());
        while (!table.isOver() && table.click(contestants[(table.seatToMove() + game) % 2](table, random.fork()))) {
        }
        if (const auto winner = table.winner())
            ++wins[(*winner + game) % 2];
    }
    return wins;
}

} // namespace recre::memory
