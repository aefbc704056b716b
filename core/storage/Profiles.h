#pragma once

#include "core/storage/Connection.h"
#include "core/storage/Results.h"

namespace recre::storage::profiles {

/// The profile of a first launch.
Profile first();

std::vector<Profile> all(Connection& sql);
bool exists(Connection& sql, ProfileId profile);
/// From Roster::toText(), with guests in place of the profiles that were deleted since.
Roster rosterOf(Connection& sql, const std::vector<Player>& players, const QString& text);
/// Puts a profile back under its id. False if it is there.
bool restore(Connection& sql, const Profile& profile);

/// If there is no profile, adds these with their ids, or failing that a new first one.
void populate(Connection& sql, const std::vector<Profile>& known = {});
ProfileId add(Connection& sql, const QString& name, const QString& avatar, Audience audience = Audience::Readers);
void update(Connection& sql, const Profile& profile);
void remove(Connection& sql, ProfileId profile);

} // namespace recre::storage::profiles
