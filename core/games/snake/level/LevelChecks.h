#pragma once

#include "core/games/snake/level/Level.h"

#include <span>

namespace recre::snake {

/// Something that the author of a level should know.
struct Problem {
    enum class Kind : std::uint8_t { NoSnake, Unsound, UnpairedPortal, FatalFirstStep, UnreachableFood, GoalTooHigh };

    Kind kind = Kind::Unsound;
    /// A whole sentence.
    QString message;
    /// What to highlight. Those of an unsound level may lie outside its grid.
    std::vector<Cell> cells;
    bool blocksPlay = false;
};

/// Takes any level. Problems that block play come first, and without them the level is sound.
std::vector<Problem> findProblems(const Level& level, std::span<const Cell> unpairedPortals = {});

} // namespace recre::snake
