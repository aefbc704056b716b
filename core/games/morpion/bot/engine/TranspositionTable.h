#pragma once

#include "core/games/morpion/bot/engine/Score.h"
#include "core/games/morpion/bot/engine/Square.h"

#include <optional>
#include <vector>

namespace recre::morpion::engine {

/// How the true score compares with the one that a search returned.
enum class Bound : std::uint8_t { Exact, AtLeast, AtMost };

/// What a search learnt about a position.
struct SearchResult {
    Square move = Square::None;
    Score score = 0;
    Depth depth = 0;
    Bound bound = Bound::Exact;

    bool settles(Score alpha, Score beta) const
    {
        return bound == Bound::Exact || (bound == Bound::AtLeast ? score >= beta : score <= alpha);
    }
};

/// Caches search results by the hash of their position. Call reset() before any other use.
class TranspositionTable {
public:
    bool isSizedFor(std::size_t bytes) const { return m_buckets.size() == bucketsIn(bytes); }
    /// Clears the table and resizes it to at most `bytes`, but at least one bucket.
    void reset(std::size_t bytes);
    /// Marks the existing entries as the first to be replaced.
    void startSearch() { ++m_generation; }

    /// `ply` is the distance from the root, to which winning scores are relative.
    std::optional<SearchResult> find(std::uint64_t hash, int ply) const;
    void store(std::uint64_t hash, int ply, const SearchResult& finding);

private:
    struct Slot {
        std::uint64_t hash = 0;
        Square move = Square::None;
        std::int16_t score = 0;
        std::int16_t depth = 0;
        Bound bound = Bound::Exact;
        std::uint8_t generation = 0;
    };

    /// One slot keeps the costliest finding and the other the latest, so that neither kind drives out the other.
    struct Bucket {
        Slot deepest;
        Slot latest;
    };

    static std::size_t bucketsIn(std::size_t bytes);
    std::size_t bucketOf(std::uint64_t hash) const { return hash & (m_buckets.size() - 1); }

    std::vector<Bucket> m_buckets;
    std::uint8_t m_generation = 0;
};

} // namespace recre::morpion::engine
