#pragma once

#include "core/cartable/PlayerData.h"
#include "core/cartable/Report.h"
#include "core/database/Connection.h"

namespace recre::cartable {

/// Who one person of a cartable is in a database.
struct ProfileMatch {
    enum class Kind : std::uint8_t { Present, InTrash, TakesPlaceholder, New };

    Kind kind = Kind::New;
    /// Empty for a new profile.
    std::optional<ProfileId> profile;
    ImportedItem arrival;
    /// A new profile has the name of one that was here before.
    bool hasNamesake = false;
};

/// Changes nothing. `samePeople` are the namesakes who, says an adult, are the profiles of that name.
std::vector<ProfileMatch> matchProfiles(storage::Connection& sql, const std::vector<PlayerData::Person>& people,
                                        const std::set<int>& samePeople);
/// Adds or restores the profile, and returns its id.
ProfileId applyMatch(storage::Connection& sql, const PlayerData::Person& person, const ProfileMatch& match);

} // namespace recre::cartable
