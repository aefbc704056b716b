#pragma once

#include "core/database/Connection.h"
#include "core/play/Progress.h"

namespace recre::storage {

/// The migration to schema 2. Adds seats, series and tournaments, moves games in progress to new tables, and stores
/// each level or deck once. A game that cannot be decoded is copied unchanged. Columns that depend on a game's rules
/// are left empty, for upgradeSchema() to fill.
void toVersion2(Connection& sql, const Progress& progress);

} // namespace recre::storage
