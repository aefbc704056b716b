#pragma once

#include "core/storage/Repository.h"
#include "core/storage/Results.h"
#include "core/tournament/Tournament.h"

namespace recre {

/// Stores the tournaments and each profile's final places, for the tournament, home and family pages.
class TournamentRepository : public Repository {
    Q_DECLARE_TR_FUNCTIONS(TournamentRepository)

public:
    using Repository::Repository;

    /// Saves the tournament, unless another window has saved a later state. Deletes the tournament's game in progress
    /// if that game is no longer the next to play.
    void save(const Tournament& tournament);
    /// The unfinished tournament played last. Here and in ended(), a decoding error is reported and gives nothing.
    std::optional<Tournament> underWay() const;
    /// An ended tournament: `age` 0 is the latest. Tournaments stopped in their first round are skipped.
    std::optional<Tournament> ended(int age) const;
    Tally tally(ProfileId profile) const;

    static void save(storage::Connection& sql, const Tournament& tournament);
    /// Stores the tournament even over one that has ended or gone further.
    static void replace(storage::Connection& sql, const Tournament& tournament);
    /// The tournament as stored, even with profiles deleted since. Empty if it is missing or cannot be decoded.
    static std::optional<Tournament> find(storage::Connection& sql, const QUuid& id);
};

} // namespace recre
