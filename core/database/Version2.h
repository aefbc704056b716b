#pragma once

#include "core/database/Connection.h"
#include "core/play/Progress.h"

namespace recre::storage {

/// Adds seats, series and tournaments, gives games in progress a table of their own, and stores each level or deck
/// once. A game that cannot be decoded is carried over as it is. What only a game's rules can tell is left empty, for
/// upgradeSchema() to fill.
void toVersion2(Connection& sql, const Progress& progress);

} // namespace recre::storage
