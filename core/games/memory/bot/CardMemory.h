#pragma once

#include "core/games/memory/Table.h"
#include "core/play/SeatType.h"

namespace recre::memory {

/// The cards that a bot remembers, from which Model::think() chooses a move. Knows nothing about a card that was never
/// turned over.
class CardMemory {
public:
    /// `retentionSeed` decides how long each seen card is remembered, the same way all through a game. The expert
    /// forgets nothing.
    CardMemory(const Table& table, BotLevel level, std::uint64_t retentionSeed = 0);

    /// A remembered card that makes a pair: the match of the first card, or else one of two.
    std::optional<Cell> usefulCard() const;
    /// The card to turn: usefulCard(), or else an unknown one. Against one opponent, the expert may turn a known card
    /// so as to reveal nothing.
    Cell choose(Random random) const;

private:
    struct SeenCard {
        Cell cell;
        int pair = 0;
    };

    std::optional<SeenCard> m_first;
    std::vector<SeenCard> m_remembered;
    std::vector<Cell> m_unknown;
    bool m_prefersKnownCard = false;
};

/// The mean number of turns that a perfect memory takes to clear a table.
double perfectMemoryTurns(int pairs);

} // namespace recre::memory
