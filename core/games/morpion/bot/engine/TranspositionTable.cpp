#include "core/games/morpion/bot/engine/TranspositionTable.h"

#include <algorithm>
#include <bit>

namespace recre::morpion::engine {

namespace {

/// `score` as seen from `plies` moves later. Only wins and losses change.
Score seenLater(Score score, int plies)
{
    if (isWin(score))
        return score + plies;
    return isLoss(score) ? score - plies : score;
}

} // namespace

std::size_t TranspositionTable::bucketsIn(std::size_t bytes)
{
    return std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 1));
}

void TranspositionTable::reset(std::size_t bytes)
{
    m_buckets.assign(bucketsIn(bytes), {});
    m_generation = 0;
}

std::optional<SearchResult> TranspositionTable::find(std::uint64_t hash, int ply) const
{
    const Bucket& bucket = m_buckets[bucketOf(hash)];
    const Slot& slot = bucket.deepest.hash == hash ? bucket.deepest : bucket.latest;
    if (slot.hash != hash)
        return std::nullopt;
    return SearchResult{slot.move, seenLater(slot.score, -ply), slot.depth, slot.bound};
}

void TranspositionTable::store(std::uint64_t hash, int ply, const SearchResult& finding)
{
    auto& [deepest, latest] = m_buckets[bucketOf(hash)];
    const bool supersedes =
        deepest.hash == hash || deepest.generation != m_generation || finding.depth >= deepest.depth;
    Slot& slot = supersedes ? deepest : latest;
    const bool keepsMove = slot.hash == hash && finding.move == Square::None;
    slot = {.hash = hash,
            .move = keepsMove ? slot.move : finding.move,
            .score = static_cast<std::int16_t>(seenLater(finding.score, ply)),
            .depth = static_cast<std::int16_t>(finding.depth),
            .bound = finding.bound,
            .generation = m_generation};
}

} // namespace recre::morpion::engine
