#include "core/games/memory/bot/CardMemory.h"

#include "core/games/memory/bot/Strategy.h"

namespace recre::memory {
namespace {

/// For how many turns a seen card is remembered.
int retention(BotLevel level, Random random)
{
    switch (level) {
    case BotLevel::Easy:
        return random.between(0, 3);
    case BotLevel::Normal:
        return random.between(1, 9);
    case BotLevel::Hard:
        return random.between(3, 20);
    case BotLevel::Expert:
        break;
    }
    return std::numeric_limits<int>::max();
}

/// Whether the next card should be one of the `singles` that are known and face down, none of which makes a pair.
bool isKnownCardBest(const Table& table, int singles)
{
    const NewCards best = bestTurn(table.pairsLeft(), singles);
    // In Zwick and Paterson's paper, two passes in a row end the game. Here only the last pair does, so a pass never
    // answers a pass.
    if (!table.first())
        return best == NewCards::None && !table.isStalled();
    const bool isPassing = table.isStalled();
    return singles > 0 && (isPassing || best == NewCards::One);
}

} // namespace

CardMemory::CardMemory(const Table& table, BotLevel level, std::uint64_t retentionSeed)
{
    for (const Cell cell : table.size().cells()) {
        const Card& card = table.at(cell);
        if (card.state == Card::State::Gone)
            continue;
        const auto seedOffset = static_cast<std::uint64_t>(card.seenAt.value_or(0)) * 64 + table.size().indexOf(cell);
        if (cell == table.first())
            m_first = {cell, card.pair};
        else if (card.seenAt && table.turns() - *card.seenAt <= retention(level, Random(retentionSeed + seedOffset)))
            m_remembered.push_back({cell, card.pair});
        else
            m_unknown.push_back(cell);
    }
    // The strategy counts on each miss passing the turn to the one rival.
    m_prefersKnownCard = level == BotLevel::Expert && table.pairsWon().size() == 2 && !table.boosts().any() &&
                         isKnownCardBest(table, static_cast<int>(m_remembered.size()));
}

std::optional<Cell> CardMemory::usefulCard() const
{
    for (const SeenCard& card : m_remembered) {
        if (m_first ? card.pair == m_first->pair : std::ranges::count(m_remembered, card.pair, &SeenCard::pair) == 2)
            return card.cell;
    }
    return std::nullopt;
}

Cell CardMemory::choose(Random random) const
{
    if (const auto useful = usefulCard())
        return *useful;
    return m_prefersKnownCard ? random.pick(m_remembered).cell : random.pick(m_unknown);
}

double perfectMemoryTurns(int pairs)
{
    // Indexed by the pairs of which no card was seen, and those of which one was.
    Grid<double> turns({pairs + 1, pairs + 1});
    for (int singles = 0; singles <= pairs; ++singles)
        turns[{0, singles}] = singles;
    for (int unseen = 1; unseen <= pairs; ++unseen) {
        for (int singles = 0; unseen + singles <= pairs; ++singles) {
            const double cards = 2 * unseen + singles;
            const double afterKnownFirst = singles > 0 ? turns[{unseen, singles - 1}] : 0;
            // The second card is the match, by luck; or the match of a single, taken next turn; or another new card.
            const double onePairFewer = turns[{unseen - 1, singles}];
            const double twoMoreSingles = unseen > 1 ? turns[{unseen - 2, singles + 2}] : 0;
            const double afterNewFirst =
                (onePairFewer + singles * (1 + onePairFewer) + (2 * unseen - 2) * twoMoreSingles) / (cards - 1);
            turns[{unseen, singles}] = 1 + (singles * afterKnownFirst + 2 * unseen * afterNewFirst) / cards;
        }
    }
    return turns[{pairs, 0}];
}

} // namespace recre::memory
