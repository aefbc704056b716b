#pragma once

#include "app/programs/cli/Cli.h"
#include "core/games/snake/level/Level.h"

namespace recre::cli {

/// Prints a warning for each repair. Throws a Refusal that names the file.
snake::Level readLevel(const QString& path, Console console);

void checkLevel(const QString& path, Console console);
/// Prints one pair a line, with a tab between its words.
void checkDeck(const QString& path, Console console);

} // namespace recre::cli
