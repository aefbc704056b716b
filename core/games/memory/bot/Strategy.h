#pragma once

#include <cstdint>

namespace recre::memory {

/// How many new cards to show in a turn, unless the first of them makes a pair. The rest of the turn uses known cards.
enum class NewCards : std::uint8_t { None, One, Two };

/// The turn that gains most pairs on one opponent when both remember everything (Uri Zwick and Michael Paterson, "The
/// memory game", 1993). `singles` of the `pairs` left have had one card seen, and none has had both.
constexpr NewCards bestTurn(int pairs, int singles)
{
    if ((pairs + singles) % 2 == 0)
        return singles > 0 ? NewCards::One : NewCards::Two;
    if (pairs == 6 && singles == 1)
        return NewCards::One;
    return 3 * singles >= 2 * (pairs + 1) ? NewCards::None : NewCards::Two;
}

} // namespace recre::memory
