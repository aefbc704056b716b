#include "app/kit/services/Profiles.h"

#include "core/play/UserError.h"
#include "core/revisions/ItemIndex.h"

namespace recre {

Profiles::Profiles(Storage& storage, Preferences& preferences)
    : m_storage(storage), m_preferences(preferences), m_current(preferences.profile())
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
    return *std::ranges::find(profiles, m_current, &Profile::id);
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

void Profiles::switchTo(ProfileId id)
{
    if (id == current().id || !find(id))
        return;
    m_current = id;
    m_preferences.setProfile(id);
    emit switched();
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

void Profiles::remove(ProfileId id, QDate today)
{
    requireReadable();
    m_storage.profiles().moveToTrash(id, today);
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

void Profiles::read()
{
    try {
        m_all = m_storage.profiles().all();
        m_isStandIn = false;
    } catch (const ReadError&) {
        // Keep the last list. The pages report the error, as they cannot read the results either.
        if (!m_all.empty())
            return;
        m_all = {m_storage.profiles().fallback()};
        m_isStandIn = true;
    }
    for (const ProfileId id : {m_current, m_preferences.profile(), m_all.front().id}) {
        m_current = id;
        if (std::ranges::count(m_all, id, &Profile::id) > 0)
            return;
    }
}

void Profiles::readAgain()
{
    const ProfileId before = current().id;
    const std::vector<Profile> known = m_all;
    read();
    if (current().id != before)
        emit switched();
    if (m_all != known)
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
