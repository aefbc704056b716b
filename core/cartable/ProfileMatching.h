#pragma once

#include "core/cartable/MergeReport.h"
#include "core/cartable/PlayerData.h"
#include "core/database/Connection.h"

namespace recre::cartable {

/// Which local profile, if any, corresponds to one person in a cartable.
struct ProfileMatch {
    enum class Kind : std::uint8_t { Present, InTrash, TakesPlaceholder, New };

    Kind kind = Kind::New;
    /// Empty for a new profile.
    std::optional<ProfileId> profile;
    ImportedItem arrival;
    /// True if the person is new but has the same name as an existing profile.
    bool hasNamesake = false;
};

/// Matches people to profiles, read-only. `samePeople` indexes the namesakes that an adult confirmed as the same.
std::vector<ProfileMatch> matchProfiles(storage::Connection& sql, const std::vector<PlayerData::Person>& people,
                                        const std::set<int>& samePeople);
/// Adds or restores the profile, and returns its id.
ProfileId applyMatch(storage::Connection& sql, const PlayerData::Person& person, const ProfileMatch& match);

} // namespace recre::cartable
