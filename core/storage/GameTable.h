#pragma once

#include "core/database/Connection.h"
#include "core/storage/StoredGames.h"

#include <map>

/// SQL helpers for the games in progress (tables `sittings` and `keepers`), used by the repositories and cartables.
namespace recre::storage::games {

/// An SQL expression for the column `touched` that marks a game as the most recently played.
inline constexpr auto latest = "(SELECT coalesce(max(touched), 0) + 1 FROM sittings)";

/// Inserts the game into `sittings`. The caller must then add its owners to `keepers`.
void insert(Connection& sql, const SaveHandle& handle, const SeatedGame& game, qint64 revision);
/// Runs an UPDATE or DELETE on the rows that `handle` may change: the row under its own key, and the row that it
/// resumed from if that row's revision is unchanged.
void runOnOwnRows(Connection& sql, const QString& statement, const SaveHandle& handle);

/// Whether `later` has played every move that `earlier` has played, and perhaps more.
bool continues(const Record& later, const Record& earlier);
/// A profile's stored states of the game with that Record::id, by key. Those that cannot be decoded are left out.
std::map<QUuid, Record> statesOf(Connection& sql, ProfileId profile, const QUuid& id);
/// Removes the profile's stored states that `record` continues.
void removeEarlierStates(Connection& sql, ProfileId profile, const Record& record);

} // namespace recre::storage::games
