#include "core/storage/ProfileRepository.h"

#include "core/storage/DatabaseWorker.h"
#include "core/storage/Erasure.h"
#include "core/storage/Packing.h"
#include "core/storage/ProfileTable.h"

#include <QRandomGenerator>

namespace recre {

using namespace storage;

std::vector<Profile> ProfileRepository::all()
{
    std::vector<Profile> stored;
    m_worker.run([&stored](Database& database) {
        database.read([&stored](Connection& sql) { stored = profiles::all(sql); });
        database.setKnownProfiles(stored);
    });
    for (const Profile& profile : stored)
        m_cached[profile.id] = profile;
    return stored;
}

std::vector<Profile> ProfileRepository::withoutPlaceholder() const
{
    return m_worker.read(profiles::withoutPlaceholder);
}

std::vector<TrashedProfile> ProfileRepository::trashed() const
{
    return m_worker.read(profiles::trashed);
}

Profile ProfileRepository::fallback()
{
    if (!m_fallback)
        m_fallback = {provisionalId(), profiles::first().name, profiles::first().avatar};
    return m_cached[m_fallback->id] = *m_fallback;
}

ProfileId ProfileRepository::add(const QString& name, const QString& avatar, Audience audience)
{
    const QString clean = profiles::cleanName(name);
    Profile profile{{}, clean.isEmpty() ? profiles::first().name : clean, avatar, audience};
    const auto insert = [seed = m_worker.identitySeed()](Connection& sql, const Profile& added) {
        if (profiles::insert(sql, added))
            profiles::addIdentity(sql, added.id, profiles::identityFor(added.id, seed));
    };
    try {
        m_worker.run([&](Database& database) {
            database.writeNow([&](Connection& sql) {
                profile.id = profiles::nextId(sql);
                insert(sql, profile);
            });
        });
    } catch (const UserError&) {
        profile.id = provisionalId();
        m_worker.write([insert, profile](Connection& sql) { insert(sql, profile); });
    }
    m_cached[profile.id] = profile;
    return profile.id;
}

void ProfileRepository::update(const Profile& profile)
{
    m_worker.write(
        [profile, seed = m_worker.identitySeed()](Connection& sql) { profiles::update(sql, profile, seed); });
}

void ProfileRepository::wear(ProfileId profile, const Outfit& outfit)
{
    m_worker.write([profile, text = outfit.toText()](Connection& sql) {
        sql.run("UPDATE profiles SET outfit = ? WHERE id = ?", {text, profile});
    });
}

void ProfileRepository::moveToTrash(ProfileId profile, QDate today)
{
    m_cached.erase(profile);
    m_worker.write([profile, today, seed = m_worker.identitySeed()](Connection& sql) {
        sql.run("UPDATE profiles SET deleted_on = coalesce(deleted_on, ?) WHERE id = ?", {today, profile});
        profiles::populate(sql, {}, seed);
    });
    // all() refreshes the database's known profiles; otherwise a salvage would restore the trashed profile.
    readOrEmpty([this] { return all(); });
}

QString ProfileRepository::restore(ProfileId profile)
{
    m_worker.write([profile](Connection& sql) { profiles::restore(sql, profile); });
    const std::vector<Profile> present = all();
    const auto found = std::ranges::find(present, profile, &Profile::id);
    if (found == present.end())
        throw UserError(tr("ce profil n’est plus dans la corbeille"));
    return found->name;
}

void ProfileRepository::erase(ProfileId profile)
{
    m_cached.erase(profile);
    Erasure::run(m_worker, [profile](Connection& sql) {
        if (sql.run("DELETE FROM profiles WHERE id = ? AND deleted_on IS NOT NULL", {profile}).changedCount() == 0)
            return;
        profiles::dropOrphans(sql);
        sql.run("DELETE FROM series WHERE instr(' ' || company || ' ', ' ' || ? || ' ')", {profile});
        // Unused variants go too, as a variant's sample may contain the erased player's own level or deck.
        sql.run("DELETE FROM variants WHERE id NOT IN (SELECT variant FROM standings)");
        dropUnusedMaterials(sql);
    });
}

std::vector<Profile> ProfileRepository::cached(const std::vector<ProfileId>& ids) const
{
    std::vector<Profile> found;
    for (const ProfileId id : ids) {
        if (const auto entry = m_cached.find(id); entry != m_cached.end())
            found.push_back(entry->second);
    }
    return found;
}

/// An id for a profile that cannot be stored yet, far above the ids that other processes may assign meanwhile.
ProfileId ProfileRepository::provisionalId() const
{
    constexpr int leastGap = 10'000;
    constexpr int widestGap = 10'000'000;
    const qint64 highest = m_cached.empty() ? 0 : static_cast<qint64>(m_cached.rbegin()->first);
    return ProfileId{highest + QRandomGenerator::system()->bounded(leastGap, widestGap)};
}

} // namespace recre
