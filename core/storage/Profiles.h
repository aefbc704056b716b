#pragma once

#include "core/storage/Connection.h"
#include "core/storage/Results.h"

namespace recre::storage::profiles {

/// The profile of a first launch.
Profile first();

/// Whether it is that of a first launch, which nobody has made their own or played with.
bool isPlaceholder(Connection& sql, const Profile& profile);
/// As a name is stored. It may be empty.
QString cleanName(const QString& typed);
/// The profile that has one of these identities: see Ledger::Person.
std::optional<Profile> knownAs(Connection& sql, const QStringList& identities);
/// Draws an identity for each profile that has none.
void identify(Connection& sql);

/// For these two, a profile in the trash is gone.
std::vector<Profile> all(Connection& sql);
bool exists(Connection& sql, ProfileId profile);
/// All but a placeholder.
std::vector<Profile> claimed(Connection& sql);
/// From Roster::toText(), with guests in place of the profiles that were deleted since.
Roster rosterOf(Connection& sql, const std::vector<Player>& players, const QString& text);
/// Puts a profile back under its id. False if it is there, even in the trash.
bool restore(Connection& sql, const Profile& profile);

/// If there is no profile, adds these with their ids, or failing that a new first one.
void populate(Connection& sql, const std::vector<Profile>& known = {});
ProfileId add(Connection& sql, const QString& name, const QString& avatar, Audience audience = Audience::Readers);
void update(Connection& sql, const Profile& profile);

void trash(Connection& sql, ProfileId profile, QDate today);
std::vector<TrashedProfile> trashed(Connection& sql);
/// Its name is numbered if another profile has taken it. False if it is not in the trash.
bool bringBack(Connection& sql, ProfileId profile);
/// Does nothing to one that is not in the trash.
void erase(Connection& sql, ProfileId profile);

} // namespace recre::storage::profiles
