#pragma once

#include "core/play/Grid.h"

#include <cstdint>

namespace recre {

/// What one seat does during one tick. Each real-time game gives it a meaning; 0 is always "nothing".
enum class Input : std::int8_t { None = 0 };

/// One step of any game: a cell in the puzzles, an input for each seat in the real-time games.
class Move {
public:
    constexpr Move() = default;
    /// Both coordinates must be from 0 to 65,535.
    explicit constexpr Move(Cell cell)
        : m_bits(static_cast<std::uint32_t>(cell.y) << 16 | static_cast<std::uint32_t>(cell.x))
    {
    }

    friend constexpr bool operator==(Move, Move) = default;

    constexpr Cell cell() const { return {static_cast<int>(m_bits & 0xFFFF), static_cast<int>(m_bits >> 16)}; }

    constexpr Input input(int seat) const { return static_cast<Input>(static_cast<std::int8_t>(m_bits >> (8 * seat))); }
    constexpr void setInput(int seat, Input input)
    {
        m_bits &= ~(0xFFU << (8 * seat));
        m_bits |= std::uint32_t{static_cast<std::uint8_t>(input)} << (8 * seat);
    }

private:
    std::uint32_t m_bits = 0;
};

} // namespace recre
