#pragma once

#include "core/database/Connection.h"
#include "core/storage/Lineage.h"
#include "core/storage/StoredGames.h"

#include <map>

/// SQL helpers for the games in progress (tables `sittings` and `keepers`), used by the repositories and cartables.
namespace recre::storage::games {

/// An SQL expression for the column `touched` that marks a game as the most recently played.
inline constexpr auto latest = "(SELECT coalesce(max(touched), 0) + 1 FROM sittings)";

/// Inserts the game into `sittings`. The caller must then add its owners to `keepers`.
void insert(Connection& sql, const SaveHandle& handle, const SeatedGame& game, qint64 revision, const Lineage& lineage);
/// Runs an UPDATE or DELETE on the rows that `handle` may change: the row under its own key, and the row that it
/// resumed from if that row's revision is unchanged.
void runOnOwnRows(Connection& sql, const QString& statement, const SaveHandle& handle,
                  std::vector<Parameter> values = {});

/// The lineage of the next state that `handle` stores.
Lineage nextLineage(Connection& sql, const SaveHandle& handle);

/// One stored state of a game, finished or not.
struct State {
    Record record;
    Lineage lineage;

    /// Whether nothing is lost if this state takes the place of `other`: it was reached from `other`, or has played all
    /// its moves.
    bool replaces(const State& other) const;
};

/// A profile's states of the game in progress with that Record::id, by key. Those that cannot be decoded are left out.
std::map<QUuid, State> statesOf(Connection& sql, ProfileId profile, const QUuid& id);
/// Removes the profile's stored states that `state` replaces.
void removeEarlierStates(Connection& sql, ProfileId profile, const State& state);

} // namespace recre::storage::games
