#pragma once

#include <cstdint>
#include <ranges>
#include <utility>

namespace recre {

/// SplitMix64. A seed must give the same game on every machine and in every release, which the standard
/// distributions and std::shuffle do not promise: nothing here may ever change.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : m_state(seed) {}

    constexpr std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    /// A number from 0 to `bound` - 1. The modulo bias is under one in 2^32.
    constexpr int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }
    /// A number from `low` to `high`, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool chance(int percent) { return below(100) < percent; }
    /// An independent generator, so that a bot's draws never shift the game's.
    constexpr Random fork() { return Random(next()); }

    template <std::ranges::random_access_range Range>
    constexpr auto pick(const Range& choices)
    {
        return choices[below(static_cast<int>(std::ranges::size(choices)))];
    }

    template <std::ranges::random_access_range Range>
    constexpr void shuffle(Range& values)
    {
        for (int last = static_cast<int>(std::ranges::size(values)) - 1; last > 0; --last)
            std::swap(values[last], values[below(last + 1)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace recre
