#pragma once

#include "core/games/snake/level/Level.h"

namespace recre::snake {

/// Keeps the first `count` snakes of a sound level, or adds some, far from each other and with a safe run ahead. Throws
/// a UserError if there is no room. Saved games rely on the places chosen: they may never change.
Level withSnakes(Level level, int count);

/// A place for one more snake, even a poor one, in a level that is otherwise sound. Empty if no cell is free.
std::optional<Start> anyStart(const Level& level);

} // namespace recre::snake
