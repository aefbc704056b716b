#pragma once

#include "app/kit/settings/Preferences.h"
#include "core/sessions/Attendance.h"
#include "core/sessions/GameSession.h"
#include "core/storage/Storage.h"

namespace recre {

/// Caches the profiles for the pages, and tracks who is here. Reached through Services.
class Profiles : public QObject {
    Q_OBJECT

public:
    /// More profiles than this are too many for the home page or for a menu, and are treated as a class.
    static constexpr std::size_t largestFamily = 10;

    Profiles(Storage& storage, Preferences& preferences, Calendar today);

    const std::vector<Profile>& all();
    /// The first of those who are here. The home page shows their progress.
    const Profile& current();
    /// Empty for a profile that no longer exists.
    std::optional<Profile> find(ProfileId id);
    bool isSmallChild(const Participant& participant);
    /// Whether the computer serves a class rather than a family.
    bool isClass();
    /// Whether the only profile is the default one, which nobody has named.
    bool isUnnamed();

    /// Who is here. Never empty.
    const Attendance& attendance();
    void setAttendance(const Attendance& attendance);
    /// Makes that person the only one here.
    void switchTo(ProfileId id);
    /// Whether nobody has said who is here since endTurn(), or since those who were here were deleted.
    bool awaitsPlayer() const { return m_awaitsPlayer; }
    void endTurn() { m_awaitsPlayer = true; }

    /// Whether the window shows pictures only, as it does while only small children are here.
    bool isChildScreen();
    /// Shows the ordinary pages to the adult who is with a small child, until the attendance is set again.
    void setAdultHelping(bool isHelping);

    /// add(), update() and remove() throw a UserError, for instance for a name that is empty or taken.
    ProfileId add(const QString& name, const QString& avatar, Audience audience = Audience::Readers);
    void update(const Profile& profile);
    void wear(ProfileId id, const Wearable& item);
    /// Moves the profile to the trash.
    void remove(ProfileId id);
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
    void storeAttendance();
    void read();
    void readAgain();
    void requireReadable();
    void checkName(const QString& name, std::optional<ProfileId> owner);

    Storage& m_storage;
    Preferences& m_preferences;
    Calendar m_today;
    /// Read on first use, so that the window is built while the database opens.
    std::vector<Profile> m_all;
    Attendance m_attendance;
    bool m_isClass = false;
    bool m_awaitsPlayer = false;
    bool m_isAdultHelping = false;
    /// True if the database has never been readable; m_all then holds ProfileRepository::fallback().
    bool m_isStandIn = false;
};

} // namespace recre
