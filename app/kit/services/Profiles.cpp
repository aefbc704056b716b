#include "app/kit/services/Profiles.h"

#include "core/classroom/SchoolClass.h"
#include "core/play/UserError.h"
#include "core/revisions/ItemIndex.h"
#include "core/storage/ProfileTable.h"

namespace recre {

Profiles::Profiles(Storage& storage, Preferences& preferences, Calendar today)
    : m_storage(storage), m_preferences(preferences), m_today(std::move(today))
{
}

const std::vector<Profile>& Profiles::all()
{
    if (m_all.empty())
        read();
    return m_all;
}

const Profile& Profiles::current()
{
    const std::vector<Profile>& profiles = all();
    return *std::ranges::find(profiles, m_attendance.people().front(), &Profile::id);
}

std::optional<Profile> Profiles::find(ProfileId id)
{
    const auto found = std::ranges::find(all(), id, &Profile::id);
    return found == m_all.end() ? std::nullopt : std::optional(*found);
}

bool Profiles::isSmallChild(const Participant& participant)
{
    const auto profile = participant.profile ? find(*participant.profile) : std::nullopt;
    return profile && profile->audience == Audience::SmallChild;
}

bool Profiles::isClass()
{
    return all().size() > largestFamily || m_isClass;
}

bool Profiles::isUnnamed()
{
    return all().size() == 1 && current().name == storage::profiles::first().name &&
           current().avatar == storage::profiles::first().avatar;
}

const Attendance& Profiles::attendance()
{
    all();
    return m_attendance;
}

void Profiles::setAttendance(const Attendance& attendance)
{
    if (!std::ranges::all_of(attendance.people(), [this](ProfileId person) { return find(person).has_value(); }))
        return;
    const ProfileId before = current().id;
    m_attendance = attendance;
    m_awaitsPlayer = m_isAdultHelping = false;
    storeAttendance();
    if (current().id != before)
        emit switched();
    emit changed();
}

void Profiles::switchTo(ProfileId id)
{
    setAttendance(Attendance({id}));
}

bool Profiles::isChildScreen()
{
    return !m_isAdultHelping && std::ranges::all_of(attendance().people(), [this](ProfileId person) {
        return isSmallChild({.profile = person});
    });
}

void Profiles::setAdultHelping(bool isHelping)
{
    if (std::exchange(m_isAdultHelping, isHelping) != isHelping)
        emit changed();
}

ProfileId Profiles::add(const QString& name, const QString& avatar, Audience audience)
{
    checkName(name, std::nullopt);
    const ProfileId id = m_storage.profiles().add(name, avatar, audience);
    reload();
    return id;
}

void Profiles::update(const Profile& profile)
{
    checkName(profile.name, profile.id);
    m_storage.profiles().update(profile);
    // A pupil who takes a classmate's face may get another colour.
    ItemIndex::noteEdits(m_storage);
    reload();
}

void Profiles::wear(ProfileId id, const Wearable& item)
{
    Outfit outfit = find(id).value_or(Profile()).outfit;
    outfit.wear(item);
    m_storage.profiles().wear(id, outfit);
    reload();
}

void Profiles::remove(ProfileId id)
{
    requireReadable();
    m_storage.profiles().moveToTrash(id, m_today());
    readAgain();
}

void Profiles::reload()
{
    const Profile before = current();
    const bool wasStandIn = m_isStandIn;
    readAgain();
    if (current().id != before.id && !wasStandIn)
        emit currentDeleted(before.name);
}

void Profiles::storeAttendance()
{
    // A reader is preferred, so that a family does not start the next day on its small child's screen.
    const std::vector<ProfileId>& people = m_attendance.people();
    const ProfileId lastUsed =
        std::ranges::min(people, {}, [this](ProfileId person) { return isSmallChild({.profile = person}); });
    m_preferences.setPeople(people, lastUsed, m_today());
}

void Profiles::read()
{
    try {
        m_all = m_storage.profiles().all();
        m_isClass = m_all.size() <= largestFamily && SchoolClass::exists(m_storage.folder(), m_storage.reader());
        m_isStandIn = false;
    } catch (const ReadError&) {
        // Keep the last list. The pages report the error, as they cannot read the results either.
        if (m_all.empty()) {
            m_all = {m_storage.profiles().fallback()};
            m_isStandIn = true;
        }
    }
    for (std::vector<ProfileId> people : {m_attendance.people(), m_preferences.peopleOn(m_today())}) {
        std::erase_if(people,
                      [this](ProfileId person) { return std::ranges::count(m_all, person, &Profile::id) == 0; });
        if (!people.empty()) {
            m_attendance = Attendance(people);
            return;
        }
    }
    m_awaitsPlayer = !m_attendance.people().empty();
    m_attendance = Attendance({m_all.front().id});
}

void Profiles::readAgain()
{
    const Attendance before = attendance();
    const std::vector<Profile> known = m_all;
    const bool wasClass = isClass();
    read();
    // A deleted profile must not stay in the settings, where its id would choose the player of a later launch.
    if (m_attendance != before)
        storeAttendance();
    if (current().id != before.people().front())
        emit switched();
    if (m_all != known || isClass() != wasClass)
        emit changed();
}

/// Throws if the profiles cannot be read, as a change to them could not be shown.
void Profiles::requireReadable()
{
    m_storage.profiles().all();
}

void Profiles::checkName(const QString& name, std::optional<ProfileId> owner)
{
    requireReadable();
    if (std::ranges::none_of(name, [](QChar character) {
            return character.isSurrogate() || (character.isPrint() && !character.isSpace());
        }))
        throw UserError(tr("écrivez un prénom ou un surnom"));
    for (const Profile& profile : all()) {
        if (profile.id != owner && profile.name.compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            throw UserError(tr("un profil s’appelle déjà « %1 »").arg(profile.name));
    }
}

} // namespace recre
