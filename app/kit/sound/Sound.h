#pragma once

#include <cstdint>

namespace recre {

enum class Sound : std::uint8_t {
    Flip,
    Card,
    Pair,
    Miss,
    Cross,
    Nought,
    Eat,
    Bonus,
    Bump,
    Wall,
    Paddle,
    Point,
    Countdown,
    Go,
    Hint,
    Win,
    Draw,
    Lose,
};

constexpr int soundCount = static_cast<int>(Sound::Lose) + 1;

} // namespace recre
