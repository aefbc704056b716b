#pragma once

#include "core/database/Connection.h"
#include "core/storage/Results.h"

/// The rows of `profiles` and `persons`, for the repositories and for cartables.
namespace recre::storage::profiles {

/// The profile of a first launch.
Profile first();
/// Whether it is the profile of a first launch, which nobody has changed or played with.
bool isPlaceholder(Connection& sql, const Profile& profile);
/// A typed name as it is stored: trimmed, cut, and with no control character. It may be empty.
QString cleanName(const QString& typed);

/// The identity that cartables will know a new profile by. Each window has a random seed, so that a write gives the
/// same identity in memory and later on the disk.
QString identityFor(ProfileId profile, const QUuid& seed);
/// The profile that has one of these identities, even in the trash.
std::optional<Profile> findByIdentity(Connection& sql, const QStringList& identities);
void addIdentity(Connection& sql, ProfileId profile, const QString& identity);

/// The next three leave out the trash.
std::vector<Profile> all(Connection& sql);
/// All but a placeholder.
std::vector<Profile> claimed(Connection& sql);
bool exists(Connection& sql, ProfileId profile);
std::vector<TrashedProfile> trashed(Connection& sql);
/// From SeatAssignment::toText(), with guests in place of the profiles that were deleted since.
SeatAssignment participantsOf(Connection& sql, const std::vector<SeatType>& players, const QString& text);

/// An id that no profile has ever had.
ProfileId nextId(Connection& sql);
/// Adds the profile under its own id, and with no identity. False if that id is taken, even in the trash.
bool insert(Connection& sql, const Profile& profile);
/// If there is no profile, adds the known ones, or failing that a new first one.
void populate(Connection& sql, const std::vector<Profile>& known, const QUuid& identitySeed);
void update(Connection& sql, const Profile& profile, const QUuid& identitySeed);
/// Takes a profile out of the trash, with a number if another has taken its name. False if it is not there.
bool restore(Connection& sql, ProfileId profile);
/// Restores or adds again the players of a game that is being stored. Returns the names of those that had been deleted.
QStringList ensurePresent(Connection& sql, const std::vector<Profile>& players, const QUuid& identitySeed);

} // namespace recre::storage::profiles
