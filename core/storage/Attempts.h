#pragma once

#include "core/database/Connection.h"
#include "core/storage/Attempt.h"

/// The queries behind ResultRepository::attempts() and ResultRepository::sharedDeals(), which document them.
namespace recre::storage::attempts {

Attempts find(Connection& sql, const AttemptFilter& filter);
std::vector<Setup> sharedDeals(Connection& sql, int count);

} // namespace recre::storage::attempts
