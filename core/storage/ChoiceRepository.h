#pragma once

#include "core/storage/Repository.h"
#include "core/storage/StoredGames.h"

namespace recre {

/// What each profile last chose to play, and with whom.
class ChoiceRepository : public Repository {
public:
    using Repository::Repository;

    /// What the profile plays next in that game.
    void save(ProfileId profile, const Seating& seating);
    std::optional<Seating> last(ProfileId profile, const QString& game) const;
    /// After a shared game. The rematch comes before the choice for that day, or until another choice is made.
    void saveRematch(ProfileId profile, const Seating& seating, QDate day);
    std::optional<Seating> rematch(ProfileId profile, const QString& game, QDate day) const;
    /// The people of the profile's latest choice or rematch for several, in any game, as SeatAssignment::people() gives
    /// them.
    std::vector<std::optional<ProfileId>> companions(ProfileId profile) const;
};

} // namespace recre
