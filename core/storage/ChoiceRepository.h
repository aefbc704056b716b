#pragma once

#include "core/storage/Repository.h"
#include "core/storage/StoredGames.h"

namespace recre {

/// Stores what each profile last chose to play, and with whom. core/sessions uses it to set up the next game.
class ChoiceRepository : public Repository {
public:
    using Repository::Repository;

    /// Stores the profile's choice for a game, and deletes the profile's rematch for that game.
    void save(ProfileId profile, const Seating& seating);
    std::optional<Seating> last(ProfileId profile, const QString& game) const;
    /// Stores the rematch of a multiplayer game. It overrides last() during `day`, or until save() is called.
    void saveRematch(ProfileId profile, const Seating& seating, QDate day);
    std::optional<Seating> rematch(ProfileId profile, const QString& game, QDate day) const;
};

} // namespace recre
