#pragma once

#include "core/games/memory/Table.h"
#include "core/play/SeatType.h"

namespace recre::memory {

/// What a player remembers of the table. It holds nothing about a card that was never turned over.
class CardMemory {
public:
    /// `temper` decides how long each sighting lasts, the same way all through a game. The expert forgets nothing.
    CardMemory(const Table& table, BotLevel level, std::uint64_t temper = 0);

    /// A remembered card that makes a pair: the match of the first card, or else one of two.
    std::optional<Cell> usefulCard() const;
    /// A useful card, or else an unknown one. Against one opponent, the expert may prefer to give nothing away.
    Cell choose(Random random) const;

private:
    struct SeenDeal {
        Cell cell;
        int pair = 0;
    };

    std::optional<SeenDeal> m_first;
    std::vector<SeenDeal> m_remembered;
    std::vector<Cell> m_unknown;
    bool m_holdsBack = false;
};

/// The mean number of turns that a perfect memory takes to clear a table.
double perfectMemoryTurns(int pairs);

} // namespace recre::memory
