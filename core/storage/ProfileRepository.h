#pragma once

#include "core/storage/Repository.h"
#include "core/storage/Results.h"

namespace recre {

/// Stores the players' profiles, including those in the trash. The window uses it through the Profiles class.
class ProfileRepository : public Repository {
    Q_DECLARE_TR_FUNCTIONS(ProfileRepository)

public:
    using Repository::Repository;

    /// The profiles outside the trash, oldest first. Never empty.
    std::vector<Profile> all();
    /// Like all(), but without the default profile of a first launch if nobody has changed it or played with it.
    std::vector<Profile> withoutPlaceholder() const;
    std::vector<TrashedProfile> trashed() const;
    /// A temporary profile to play with when all() fails. The profile is stored along with its first game.
    Profile fallback();

    /// Adds a profile, with the name passed through profiles::cleanName(). If the name is then empty, add() uses the
    /// default profile's name, and update() keeps the old name.
    ProfileId add(const QString& name, const QString& avatar, Audience audience = Audience::Readers);
    void update(const Profile& profile);
    /// Changes the outfit, which update() leaves alone.
    void wear(ProfileId profile, const Outfit& outfit);
    /// Hides the profile everywhere, but keeps all its data.
    void moveToTrash(ProfileId profile, QDate today = QDate::currentDate());
    /// Returns the restored profile's name, numbered if another profile has taken it. Throws a UserError if erased.
    QString restore(ProfileId profile);
    /// Erases a profile that is in the trash, with its results and its unshared games in progress. Throws a UserError
    /// instead of queueing the write. Call Storage::finishErasures() afterwards.
    void erase(ProfileId profile);

    /// The cached profiles among `ids`, except those this window deleted. Used to restore players when saving a game.
    std::vector<Profile> cached(const std::vector<ProfileId>& ids) const;

private:
    ProfileId provisionalId() const;

    std::map<ProfileId, Profile> m_cached;
    std::optional<Profile> m_fallback;
};

} // namespace recre
