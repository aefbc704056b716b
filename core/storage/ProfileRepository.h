#pragma once

#include "core/storage/Repository.h"
#include "core/storage/Results.h"

namespace recre {

/// The players, and those of them who are in the trash.
class ProfileRepository : public Repository {
    Q_DECLARE_TR_FUNCTIONS(ProfileRepository)

public:
    using Repository::Repository;

    /// Oldest first, and never empty.
    std::vector<Profile> all();
    /// Without the profile of a first launch, unless somebody has changed it or played with it.
    std::vector<Profile> claimed() const;
    std::vector<TrashedProfile> trashed() const;
    /// Somebody to play as when all() fails. It is stored with its first game.
    Profile standIn();

    /// A name is trimmed, cleared of control characters and cut. If nothing is left, a new profile is named as the
    /// first one, and an old one keeps its name.
    ProfileId add(const QString& name, const QString& avatar, Audience audience = Audience::Readers);
    void update(const Profile& profile);
    /// The profile then shows nowhere, but keeps all that it had.
    void moveToTrash(ProfileId profile, QDate today = QDate::currentDate());
    /// Returns its name, which is numbered if another profile has taken it. Throws a UserError if it was erased.
    QString restore(ProfileId profile);
    /// Erases a profile of the trash, with its results and the games in progress that it shares with nobody. It throws
    /// a UserError rather than wait for the disk. Call Storage::finishErasures() afterwards.
    void erase(ProfileId profile);

    /// Those of `ids` that this window has listed and not deleted itself, for a game that is about to be stored.
    std::vector<Profile> listed(const std::vector<ProfileId>& ids) const;

private:
    ProfileId distantId() const;

    std::map<ProfileId, Profile> m_listed;
    std::optional<Profile> m_standIn;
};

} // namespace recre
