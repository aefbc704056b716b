#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace recre::proximity {

/// A part of the lesson. Its value is its number in levels/proximity, in records and in results, and never changes.
enum class Part : std::uint16_t {
    None = 0,
    Chase = 1,
    Pair = 2,
    Classic = 3,
    Trial = 4,
    Choice = 5,
    Overlap = 6,
    Large = 7
};

inline constexpr std::array partsInOrder{Part::Chase,   Part::Trial, Part::Choice, Part::Pair,
                                         Part::Overlap, Part::Large, Part::Classic};

/// The position of `part` in partsInOrder, from 1. A part that this version lacks counts as the last.
constexpr int rankOf(Part part)
{
    return static_cast<int>(std::ranges::find(partsInOrder.begin(), partsInOrder.end() - 1, part) -
                            partsInOrder.begin()) +
           1;
}

} // namespace recre::proximity
