#include "core/cartable/ProfileMatching.h"

#include "core/play/FreeName.h"
#include "core/storage/ProfileTable.h"

#include <algorithm>

namespace recre::cartable {

using namespace storage;

std::vector<ProfileMatch> matchProfiles(Connection& sql, const std::vector<PlayerData::Person>& people,
                                        const std::set<int>& samePeople)
{
    using enum ProfileMatch::Kind;
    std::vector<Profile> present = profiles::all(sql);
    QStringList takenNames;
    for (const Profile& profile : present)
        takenNames << profile.name;
    const auto arrivalAs = [&takenNames](const QString& name, const QString& wanted) {
        takenNames << freeName(wanted, takenNames, Profile::maxNameLength, Qt::CaseInsensitive);
        return ImportedItem{takenNames.back() == name ? ImportedItem::Status::New : ImportedItem::Status::Renamed, name,
                            takenNames.back()};
    };

    std::vector<ProfileMatch> matches;
    for (const PlayerData::Person& person : people) {
        const QString name = profiles::cleanName(person.name);
        const auto known = profiles::findByIdentity(sql, person.identities);
        const auto namesake = std::ranges::find_if(
            present, [&name](const Profile& profile) { return profile.name.compare(name, Qt::CaseInsensitive) == 0; });
        const bool hasNamesake = namesake != present.end();
        if (known && !profiles::exists(sql, known->id)) {
            matches.push_back({InTrash, known->id, arrivalAs(name, known->name)});
        } else if (known || (hasNamesake && samePeople.contains(static_cast<int>(matches.size())))) {
            const Profile& profile = known ? *known : *namesake;
            matches.push_back({Present, profile.id, {ImportedItem::Status::Known, name, profile.name}});
        } else if (hasNamesake && profiles::isPlaceholder(sql, *namesake)) {
            matches.push_back({TakesPlaceholder, namesake->id, {ImportedItem::Status::New, name, name}});
            present.erase(namesake);
        } else {
            matches.push_back({New, std::nullopt, arrivalAs(name, name), hasNamesake});
        }
    }
    return matches;
}

ProfileId applyMatch(Connection& sql, const PlayerData::Person& person, const ProfileMatch& match)
{
    Profile profile{match.profile.value_or(profiles::nextId(sql)), match.arrival.nameHere, person.avatar,
                    person.audience};
    switch (match.kind) {
    case ProfileMatch::Kind::Present:
        break;
    case ProfileMatch::Kind::InTrash:
        profiles::restore(sql, profile.id);
        break;
    case ProfileMatch::Kind::TakesPlaceholder:
        profiles::update(sql, profile, QUuid::createUuid());
        sql.run("DELETE FROM persons WHERE profile = ?", {profile.id});
        break;
    case ProfileMatch::Kind::New:
        // A profile's colour is computed from its id, so skip ids until the colour matches.
        while (person.colour && profile.colour() != *person.colour)
            profile.id = ProfileId{static_cast<qint64>(profile.id) + 1};
        profiles::insert(sql, profile);
        break;
    }
    for (const QString& identity : person.identities)
        profiles::addIdentity(sql, profile.id, identity);
    return profile.id;
}

} // namespace recre::cartable
