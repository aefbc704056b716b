#pragma once

#include "core/storage/Repository.h"
#include "core/storage/Results.h"

namespace recre {

/// Reads the games played, stars and best scores of each profile and variant, for the home and family pages among
/// others. The totals are updated as each result is added, so reading does not slow down as results accumulate.
class StandingRepository : public Repository {
public:
    using Repository::Repository;

    /// The standing in a variant; the whole family's if `profile` is empty. For a challenge, `best` is for that day.
    Standing find(std::optional<ProfileId> profile, const Setup& setup) const;
    Standings byVariant(ProfileId profile, const QString& game) const;
    /// The standing of each profile that has played the setup's variant, or that day's challenge.
    std::map<ProfileId, Standing> byProfile(const Setup& setup) const;
    Tally tally(std::optional<ProfileId> profile, const QString& game) const;
    /// The number of variants in which each profile holds the family's record.
    std::map<ProfileId, int> recordsHeld() const;
    /// The game's variants that have been played, most played first.
    std::vector<PlayedVariant> playedVariants(const QString& game) const;
    /// One of the setups played under that variant key.
    std::optional<Setup> sampleOf(const QString& game, const QString& variant) const;
};

} // namespace recre
