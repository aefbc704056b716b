#pragma once

#include "core/database/Connection.h"
#include "core/play/Progress.h"

namespace recre::storage {

/// Migrates a database to the current schema. In the same transaction, fills the data that release 1.0 lacked and that
/// needs the games' rules: seats, outcomes, kindOf() keys and seen deals.
void upgradeSchema(Connection& sql, const Progress& progress = {});

} // namespace recre::storage
