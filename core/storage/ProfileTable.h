#pragma once

#include "core/database/Connection.h"
#include "core/storage/Results.h"

/// SQL helpers for the tables `profiles` and `persons`, used by the repositories and cartables.
namespace recre::storage::profiles {

/// The default profile, created at the first launch.
Profile first();
/// Whether `profile` is a default profile, and nobody has changed it or played with it.
bool isPlaceholder(Connection& sql, const Profile& profile);
/// Trims and shortens a typed name, and removes its control characters. The result may be empty.
QString cleanName(const QString& typed);

/// The identity by which cartables recognise a new profile. It derives from the window's random `seed`, so a queued
/// write gives the same identity in the in-memory copy and later on the disk.
QString identityFor(ProfileId profile, const QUuid& seed);
QStringList identitiesOf(Connection& sql, ProfileId profile);
void addIdentity(Connection& sql, ProfileId profile, const QString& identity);

/// The profiles outside the trash, oldest first. withoutPlaceholder() and exists() also ignore the trash.
std::vector<Profile> all(Connection& sql);
/// Like all(), but without the profile for which isPlaceholder() is true.
std::vector<Profile> withoutPlaceholder(Connection& sql);
bool exists(Connection& sql, ProfileId profile);
std::vector<TrashedProfile> trashed(Connection& sql);
/// Parses the text of SeatAssignment::toText(), replacing deleted profiles with guests.
SeatAssignment participantsOf(Connection& sql, const std::vector<SeatType>& players, const QString& text);

/// An id that no profile has ever had.
ProfileId nextId(Connection& sql);
/// Adds the profile under its own id, and with no identity. False if that id is taken, even in the trash.
bool insert(Connection& sql, const Profile& profile);
/// If no profile exists, adds the `known` profiles, or failing that a new default profile.
void populate(Connection& sql, const std::vector<Profile>& known, const QUuid& identitySeed);
void update(Connection& sql, const Profile& profile, const QUuid& identitySeed);
/// Takes a profile out of the trash, numbering its name if already taken. False if the profile is not in the trash.
bool restore(Connection& sql, ProfileId profile);
/// Makes two profiles one. Call dropOrphans() and results::recountStandings() after the last join.
void join(Connection& sql, ProfileId kept, ProfileId absorbed);
/// Deletes the games that no profile has any longer.
void dropOrphans(Connection& sql);
/// Restores or adds again the players of a game that is being stored. Returns the names of those that had been deleted.
QStringList ensurePresent(Connection& sql, const std::vector<Profile>& players, const QUuid& identitySeed);

} // namespace recre::storage::profiles
