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
    /// The tune of a game that has none of its own.
    Win,
    ProximityWin,
    MemoryWin,
    MorpionWin,
    SnakeWin,
    PongWin,
    TaquinWin,
    QuizWin,
    /// For a record or a tournament.
    Fanfare,
    Treasure,
    Draw,
    Lose,
};

constexpr int soundCount = static_cast<int>(Sound::Lose) + 1;

} // namespace recre
