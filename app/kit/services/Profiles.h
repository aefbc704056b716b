#pragma once

#include "app/kit/settings/Preferences.h"
#include "core/storage/Storage.h"

namespace recre {

/// Caches the family's profiles for the pages, and tracks the current one. Reached through Services.
class Profiles : public QObject {
    Q_OBJECT

public:
    Profiles(Storage& storage, Preferences& preferences);

    const std::vector<Profile>& all();
    const Profile& current();
    /// Empty for a profile that no longer exists.
    std::optional<Profile> find(ProfileId id);
    bool isSmallChild(const Participant& participant);

    void switchTo(ProfileId id);
    /// add(), update() and remove() throw a UserError, for instance for a name that is empty or taken.
    ProfileId add(const QString& name, const QString& avatar, Audience audience = Audience::Readers);
    void update(const Profile& profile);
    /// Moves the profile to the trash.
    void remove(ProfileId id, QDate today);
    /// Picks up what another window has changed.
    void reload();
    /// Like reload(), without currentDeleted(): the caller says itself which profiles have gone.
    void reloadAfterRemovals() { readAgain(); }

signals:
    void changed();
    /// The current profile is now a different one.
    void switched();
    /// Another window has deleted the current profile. Emitted after switched().
    void currentDeleted(const QString& name);

private:
    void read();
    void readAgain();
    void requireReadable();
    void checkName(const QString& name, std::optional<ProfileId> owner);

    Storage& m_storage;
    Preferences& m_preferences;
    /// Read on first use, so that the window is built while the database opens.
    std::vector<Profile> m_all;
    ProfileId m_current;
    /// True if the database has never been readable; m_all then holds ProfileRepository::fallback().
    bool m_isStandIn = false;
};

} // namespace recre
