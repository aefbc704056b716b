#pragma once

#include "core/database/Connection.h"
#include "core/storage/Attempt.h"

/// Finished games and games in progress together, across profiles. ResultRepository says what each function does.
namespace recre::storage::attempts {

Attempts find(Connection& sql, const AttemptFilter& filter);
std::vector<Setup> sharedDeals(Connection& sql, int count);

} // namespace recre::storage::attempts
