#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace recre::pbrain {

/// The time and memory that the Gomocup manager allows, and how much of them Protocol gives the engine.
struct Limits {
    std::chrono::milliseconds turn{1000};
    std::optional<std::chrono::milliseconds> timeLeft;
    std::chrono::milliseconds spent{0}; ///< In this game, since `timeLeft` was given.
    std::int64_t memoryBytes = 0;       ///< For the whole process; 0 is no limit.

    std::chrono::milliseconds thinkingTime() const;
    std::size_t tableBytes() const;
};

} // namespace recre::pbrain
