#pragma once

#include "core/storage/Repository.h"
#include "core/storage/Results.h"

namespace recre {

/// Games played, stars and records, for each profile and variant. They are kept up with each result, so nothing here
/// slows down as results pile up.
class StandingRepository : public Repository {
public:
    using Repository::Repository;

    /// Without a profile, that of the whole family. The record of a challenge is that of its day.
    Standing find(std::optional<ProfileId> profile, const Setup& setup) const;
    Standings byVariant(ProfileId profile, const QString& game) const;
    /// Of those who have played that variant, or that day's challenge.
    std::map<ProfileId, Standing> byProfile(const Setup& setup) const;
    Tally tally(std::optional<ProfileId> profile, const QString& game) const;
    /// The most played first.
    std::vector<PlayedVariant> playedVariants(const QString& game) const;
    /// One of the setups played under that variant key.
    std::optional<Setup> sampleOf(const QString& game, const QString& variant) const;
};

} // namespace recre
