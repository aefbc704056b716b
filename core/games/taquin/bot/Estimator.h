#pragma once

#include "core/games/taquin/bot/PatternTable.h"

#include <span>

namespace recre::taquin {

/// The tile in each slot. The gap, and the slots outside the frame, hold `gapHome`.
using Layout = std::array<Slot, slotCount>;

struct Estimate {
    /// The Placement of each group, concatenated.
    std::uint64_t placements = 0;
    /// A lower bound on the length of any solution, with the same parity. 0 only on the solved board.
    int slides = 0;
};

/// The solver's heuristic: the sum of the pattern tables of groups that partition the tiles.
class Estimator {
public:
    /// Empty if cancelled before the tables are built.
    static std::optional<Estimator> create(SlotSet frame, std::span<const SlotSet> groups,
                                           const Cancellation& cancellation);

    Estimate estimate(const Layout& layout) const;

    Estimate afterSlide(Estimate before, Slot tile, Slot from, Slot to) const
    {
        const Lookup& lookup = m_lookups[tile];
        const std::uint64_t after = before.placements ^ static_cast<std::uint64_t>(from ^ to) << lookup.tileShift;
        return {after, before.slides - lookup.slides(before.placements) + lookup.slides(after)};
    }

private:
    /// Where a tile and its group are among the placements, and the group's table.
    struct Lookup {
        const std::uint8_t* table = nullptr;
        Placement groupMask = 0;
        int groupShift = 0;
        int tileShift = 0;

        int slides(std::uint64_t placements) const { return table[placements >> groupShift & groupMask]; }
    };

    std::vector<std::shared_ptr<const PatternTable>> m_tables;
    std::array<Lookup, slotCount> m_lookups;
    Estimate m_solved;
};

} // namespace recre::taquin
