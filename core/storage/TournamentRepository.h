#pragma once

#include "core/storage/Repository.h"
#include "core/storage/Results.h"
#include "core/tournament/Tournament.h"

namespace recre {

/// The tournaments, and each profile's places in them.
class TournamentRepository : public Repository {
    Q_DECLARE_TR_FUNCTIONS(TournamentRepository)

public:
    using Repository::Repository;

    /// Does nothing if another window has taken the tournament further. A game in progress that it no longer waits for
    /// is dropped.
    void save(const Tournament& tournament);
    /// The one that was played last. These two are empty for one that cannot be decoded, which the player is told.
    std::optional<Tournament> underWay() const;
    /// The latest is of age 0. Those stopped in their first round are left out.
    std::optional<Tournament> ended(int age) const;
    Tally tally(ProfileId profile) const;

    static void save(storage::Connection& sql, const Tournament& tournament);
    /// Whether the database lacks this state of the tournament, and has no later one.
    static bool isNewer(storage::Connection& sql, const Tournament& tournament);
    /// As it was stored, even with profiles that were deleted since. Empty if it is missing or cannot be decoded.
    static std::optional<Tournament> find(storage::Connection& sql, const QUuid& id);
};

} // namespace recre
