#pragma once

#include "core/games/snake/level/Level.h"

#include <span>

namespace recre::snake {

/// An error or a warning that the level editor shows to the author.
struct Problem {
    enum class Kind : std::uint8_t { NoSnake, Unsound, UnpairedPortal, FatalFirstStep, UnreachableFood, GoalTooHigh };

    Kind kind = Kind::Unsound;
    /// A whole sentence.
    QString message;
    /// The cells to highlight. In an unsound level they may lie outside the grid.
    std::vector<Cell> cells;
    bool blocksPlay = false;
};

/// Checks any level. Problems that block play come first; if there is none, the level is sound.
std::vector<Problem> findProblems(const Level& level, std::span<const Cell> unpairedPortals = {});

} // namespace recre::snake
