#pragma once

#include "core/storage/Connection.h"
#include "core/storage/Results.h"
#include "core/tournament/Tournament.h"

/// Storage says what each function does.
namespace recre::storage::tournaments {

void keep(Connection& sql, const Tournament& tournament);
std::optional<Tournament> underWay(Connection& sql);
std::optional<Tournament> ended(Connection& sql, int age);
Tally tally(Connection& sql, ProfileId profile);

} // namespace recre::storage::tournaments
