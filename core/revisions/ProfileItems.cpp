#include "core/revisions/ProfileItems.h"

#include "core/play/Pictures.h"
#include "core/storage/ProfileTable.h"
#include "core/storage/ResultTable.h"

namespace recre {

using namespace storage;

namespace {

/// An avatar becomes part of a path, so one that this release does not know is shown as the default.
QString knownAvatar(const QString& avatar)
{
    return std::ranges::count(allPictures(), avatar, &Picture::id) > 0 ? avatar : profiles::first().avatar;
}

} // namespace

void ProfileItems::noteEdits(ItemIndex& index) const
{
    for (const Profile& profile : profiles::all(m_sql)) {
        // Every computer has an unused default profile, and exchanges would pile them up.
        if (index.at(ItemKind::Profile, placeOf(profile.id)) != nullptr || !profiles::isPlaceholder(m_sql, profile))
            note(index, profile, Presence::Live);
    }
    for (const TrashedProfile& trashed : profiles::trashed(m_sql))
        note(index, trashed.profile, Presence::InTrash);
}

void ProfileItems::store(ItemIndex& index, QDate today) const
{
    std::map<ProfileId, Profile> stored;
    std::vector<Profile> placeholders;
    for (const Profile& profile : profiles::all(m_sql)) {
        stored[profile.id] = profile;
        if (index.at(ItemKind::Profile, placeOf(profile.id)) == nullptr)
            placeholders.push_back(profile);
    }
    bool hasJoined = false;
    bool hasNewcomer = false;
    for (LocalItem& item : index.items()) {
        if (!item.is(ItemKind::Profile) || item.presence == Presence::Gone)
            continue;
        if (item.place.isEmpty()) {
            hasNewcomer = hasNewcomer || item.isLive();
            add(item, idForNewcomer(item, placeholders));
        } else if (item.isLive() && !placeholders.empty()) {
            // A default profile newer than this one was made while this one was in the trash.
            hasNewcomer =
                hasNewcomer || item.profile() < placeholders.front().id || item.foundPresence != Presence::Live;
        }
        for (const QString& other : std::exchange(item.absorbedPlaces, {})) {
            profiles::join(m_sql, item.profile(), ProfileId{other.toLongLong()});
            hasJoined = true;
        }
        if (profiles::identitiesOf(m_sql, item.profile()).size() != std::ssize(item.shared.ids)) {
            for (const QString& id : item.shared.ids)
                profiles::addIdentity(m_sql, item.profile(), id);
        }
        const Profile wanted = profileOf(item);
        Profile present = stored[wanted.id];
        present.givenColour = present.colour();
        if (item.presence == item.foundPresence && (present == wanted || !item.isLive()))
            continue;
        m_sql.run(
            "UPDATE profiles SET name = ?, avatar = ?, audience = ?, colour = ?, outfit = ?, deleted_on = ? WHERE id = ?",
            {wanted.name, wanted.avatar, wanted.audience, wanted.givenColour, wanted.outfit.toText(),
             item.isLive() ? QDate() : today, wanted.id});
    }
    // An unused default profile gives way to the first person who arrives.
    for (const Profile& placeholder : hasNewcomer ? placeholders : std::vector<Profile>())
        m_sql.run("DELETE FROM profiles WHERE id = ?", {placeholder.id});
    if (hasJoined) {
        profiles::dropOrphans(m_sql);
        results::recountStandings(m_sql);
    }
    // An open window needs a profile.
    if (!stored.empty())
        profiles::populate(m_sql, {}, QUuid::createUuid());
}

ProfileId ProfileItems::idForNewcomer(const LocalItem& item, std::vector<Profile>& placeholders) const
{
    const auto namesake = std::ranges::find_if(placeholders, [&item](const Profile& profile) {
        return item.isLive() && profile.name.compare(item.name, Qt::CaseInsensitive) == 0;
    });
    if (namesake == placeholders.end())
        return profiles::nextId(m_sql);
    const ProfileId id = namesake->id;
    placeholders.erase(namesake);
    return id;
}

void ProfileItems::setLook(VersionedItem& item, const Profile& profile)
{
    if (!item.properties.contains(Property::Avatar) ||
        knownAvatar(item.value(Property::Avatar)) != knownAvatar(profile.avatar))
        item.set(Property::Avatar, profile.avatar);
    item.set(Property::Colour, QString::number(profile.colour()));
    item.set(Property::SmallChild, profile.audience == Audience::SmallChild ? "1" : "0");
    if (Outfit::fromText(item.value(Property::Outfit)) != profile.outfit)
        item.set(Property::Outfit, profile.outfit.toText());
}

Profile ProfileItems::profileOf(const LocalItem& item)
{
    return {item.profile(),
            item.name,
            knownAvatar(item.shared.value(Property::Avatar)),
            item.shared.value(Property::SmallChild) == "1" ? Audience::SmallChild : Audience::Readers,
            item.shared.value(Property::Colour).toInt(),
            Outfit::fromText(item.shared.value(Property::Outfit))};
}

void ProfileItems::note(ItemIndex& index, const Profile& profile, Presence presence) const
{
    const QStringList identities = profiles::identitiesOf(m_sql, profile.id);
    if (identities.isEmpty())
        return;
    const std::set<QString> ids(identities.begin(), identities.end());
    LocalItem* item = index.at(ItemKind::Profile, placeOf(profile.id));
    if (item == nullptr) {
        const qint64 now = QDateTime::currentMSecsSinceEpoch();
        item = &index.add(
            {.shared = {ItemKind::Profile, ids, now + std::ssize(index.items())}, .place = placeOf(profile.id)});
        if (profile.id == profiles::first().id && profile.name != profiles::first().name) {
            const QString named = idFromText(identities.front() + profile.name.toCaseFolded());
            item->shared.set(Property::FirstProfile, named);
            index.addIds(*item, {named});
        }
    } else if (!item->hasTravelled && !ids.contains(item->firstId())) {
        // A default profile has been named, and has a new identity.
        item->formerIds = index.takeIds(*item);
    }
    index.addIds(*item, ids);
    item->foundPresence = presence;
    item->noteName(profile.name);
    setLook(item->shared, profile);
}

void ProfileItems::add(LocalItem& item, ProfileId id) const
{
    item.place = placeOf(id);
    profiles::insert(m_sql, profileOf(item));
    m_sql.run("DELETE FROM persons WHERE profile = ?", {id});
}

} // namespace recre
