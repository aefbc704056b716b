#pragma once

#include <QString>

#include <array>
#include <cstdint>

namespace recre {

/// How far from its solution a puzzle starts. Each game sets the bounds; Any has none.
enum class Difficulty : std::uint8_t { Any, Easy, Medium, Hard };

inline constexpr std::array difficultyIds{"any", "easy", "medium", "hard"};

QString difficultyName(Difficulty difficulty);
QString difficultyId(Difficulty difficulty);

} // namespace recre
