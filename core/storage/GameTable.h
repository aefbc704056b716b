#pragma once

#include "core/database/Connection.h"
#include "core/storage/StoredGames.h"

#include <map>

/// The rows of `sittings` and `owners`, which hold the games in progress, for the repositories and for cartables.
namespace recre::storage::games {

/// An SQL value for the column `touched`, which puts a game before all the others.
inline constexpr auto latest = "(SELECT coalesce(max(touched), 0) + 1 FROM sittings)";

/// The game has no owner yet.
void insert(Connection& sql, const SaveHandle& handle, const SeatedGame& game, qint64 revision);
/// Runs an UPDATE or a DELETE on what the hold may touch: its own state, and the one that it resumed if that is
/// unchanged.
void runOnHeld(Connection& sql, const QString& statement, const SaveHandle& handle);

/// Whether `later` has played every move that `earlier` has played, and perhaps more.
bool continues(const Record& later, const Record& earlier);
/// A profile's stored states of the game with that Record::id, by key. Those that cannot be decoded are left out.
std::map<QUuid, Record> statesOf(Connection& sql, ProfileId profile, const QUuid& id);
/// Removes the profile's stored states that `record` continues.
void removeEarlierStates(Connection& sql, ProfileId profile, const Record& record);

} // namespace recre::storage::games
