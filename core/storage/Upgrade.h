#pragma once

#include "core/database/Connection.h"
#include "core/play/Progress.h"

namespace recre::storage {

/// Migrates a database to the present schema. In the same transaction, it then fills the columns that release 1.0
/// lacked and that only the games can work out: seats, outcomes, kinds and the deals already seen.
void upgradeSchema(Connection& sql, const Progress& progress = {});

} // namespace recre::storage
