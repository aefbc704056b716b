#include "core/storage/Profiles.h"

#include "core/play/FreeName.h"
#include "core/storage/Packing.h"

#include <QCoreApplication>
#include <algorithm>

namespace recre::storage::profiles {
namespace {

bool isControl(char32_t character)
{
    const QChar::Category category = QChar::category(character);
    return category == QChar::Other_Control || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph;
}

Profile takeProfile(Rows& rows)
{
    return {rows.id<ProfileId>(), rows.text(), rows.text(), rows.flag() ? Audience::SmallChild : Audience::Readers};
}

} // namespace

Profile first()
{
    return {ProfileId{1}, QCoreApplication::translate("Profile", "Renard"), "fox"};
}

bool isPlaceholder(Connection& sql, const Profile& profile)
{
    return profile == first() && !sql.number("SELECT 1 FROM results WHERE profile = ? UNION ALL "
                                             "SELECT 1 FROM keepers WHERE profile = ?",
                                             {profile.id, profile.id});
}

QString cleanName(const QString& typed)
{
    QString name;
    for (const char32_t character : typed.toUcs4()) {
        if (!isControl(character))
            name += QStringView(QChar::fromUcs4(character));
    }
    name = name.trimmed().left(Profile::maxNameLength);
    if (!name.isEmpty() && name.back().isHighSurrogate())
        name.chop(1);
    return name.trimmed();
}

std::optional<Profile> knownAs(Connection& sql, const QStringList& identities)
{
    for (const QString& identity : identities) {
        Rows rows =
            sql.run("SELECT id, name, avatar, audience FROM persons JOIN profiles ON id = profile WHERE person = ?",
                    {identity});
        if (rows.next())
            return takeProfile(rows);
    }
    return std::nullopt;
}

void identify(Connection& sql)
{
    sql.run("INSERT INTO persons (person, profile) SELECT lower(hex(randomblob(16))), id FROM profiles "
            "WHERE id NOT IN (SELECT profile FROM persons)");
}

std::vector<Profile> all(Connection& sql)
{
    std::vector<Profile> profiles;
    for (Rows rows = sql.run("SELECT id, name, avatar, audience FROM profiles WHERE deleted_on IS NULL ORDER BY id");
         rows.next();)
        profiles.push_back(takeProfile(rows));
    return profiles;
}

std::vector<Profile> claimed(Connection& sql)
{
    std::vector<Profile> profiles = all(sql);
    std::erase_if(profiles, [&sql](const Profile& profile) { return isPlaceholder(sql, profile); });
    return profiles;
}

bool exists(Connection& sql, ProfileId profile)
{
    return sql.number("SELECT 1 FROM profiles WHERE id = ? AND deleted_on IS NULL", {profile}).has_value();
}

Roster rosterOf(Connection& sql, const std::vector<Player>& players, const QString& text)
{
    Roster roster = Roster::fromText(players, text);
    for (int seat = 0; seat < roster.size(); ++seat) {
        if (const auto profile = roster[seat].profile; profile && !exists(sql, *profile))
            roster.give(seat, std::nullopt);
    }
    return roster;
}

bool restore(Connection& sql, const Profile& profile)
{
    if (sql.run("INSERT OR IGNORE INTO profiles (id, name, avatar, audience) VALUES (?, ?, ?, ?)",
                {profile.id, profile.name, profile.avatar, profile.audience})
            .changedCount() == 0)
        return false;
    identify(sql);
    return true;
}

void populate(Connection& sql, const std::vector<Profile>& known)
{
    if (!all(sql).empty())
        return;
    for (const Profile& profile : known)
        restore(sql, profile);
    if (all(sql).empty())
        add(sql, first().name, first().avatar);
}

ProfileId add(Connection& sql, const QString& name, const QString& avatar, Audience audience)
{
    const QString clean = cleanName(name);
    const ProfileId id{sql.run("INSERT INTO profiles (name, avatar, audience) VALUES (?, ?, ?)",
                               {clean.isEmpty() ? first().name : clean, avatar, audience})
                           .insertedId()};
    identify(sql);
    return id;
}

void update(Connection& sql, const Profile& profile)
{
    // A school may have copied an unused folder to all its computers, and a different pupil takes it over on each.
    if (const Profile unused = first();
        profile.id == unused.id && std::ranges::count(all(sql), unused) > 0 && isPlaceholder(sql, unused)) {
        sql.run("DELETE FROM persons WHERE profile = ?", {profile.id});
        identify(sql);
    }
    // A small child starts each game again from its gentlest. Games in progress wait under « Parties en cours ».
    if (profile.audience == Audience::SmallChild &&
        sql.number("SELECT audience FROM profiles WHERE id = ?", {profile.id}) == 0) {
        sql.run("DELETE FROM choices WHERE profile = ?", {profile.id});
        sql.run("UPDATE keepers SET aside = 1 WHERE profile = ?", {profile.id});
    }
    sql.run("UPDATE profiles SET name = coalesce(nullif(?, ''), name), avatar = ?, audience = ? WHERE id = ?",
            {cleanName(profile.name), profile.avatar, profile.audience, profile.id});
}

void erase(Connection& sql, ProfileId profile)
{
    if (sql.run("DELETE FROM profiles WHERE id = ? AND deleted_on IS NOT NULL", {profile}).changedCount() == 0)
        return;
    sql.run("DELETE FROM sittings WHERE key NOT IN (SELECT key FROM keepers)");
    sql.run("DELETE FROM replays WHERE id NOT IN (SELECT replay FROM results)");
    sql.run("DELETE FROM seats WHERE replay NOT IN (SELECT replay FROM results)");
    sql.run("DELETE FROM series WHERE instr(' ' || company || ' ', ' ' || ? || ' ')", {profile});
    // The sample of a variant may hold that person's own level or deck.
    sql.run("DELETE FROM variants WHERE id NOT IN (SELECT variant FROM standings)");
    dropUnusedMaterials(sql);
}

void trash(Connection& sql, ProfileId profile, QDate today)
{
    sql.run("UPDATE profiles SET deleted_on = coalesce(deleted_on, ?) WHERE id = ?", {today, profile});
    populate(sql);
}

std::vector<TrashedProfile> trashed(Connection& sql)
{
    std::vector<TrashedProfile> found;
    for (Rows rows = sql.run("SELECT id, name, avatar, audience, deleted_on FROM profiles WHERE id IN trashed");
         rows.next();)
        found.push_back({takeProfile(rows), rows.day()});
    return found;
}

bool bringBack(Connection& sql, ProfileId profile)
{
    Rows rows = sql.run("SELECT name FROM profiles WHERE id = ? AND deleted_on IS NOT NULL", {profile});
    if (!rows.next())
        return false;
    QStringList taken;
    for (const Profile& other : all(sql))
        taken << other.name;
    sql.run("UPDATE profiles SET deleted_on = NULL, name = ? WHERE id = ?",
            {freeName(rows.text(), taken, Profile::maxNameLength, Qt::CaseInsensitive), profile});
    return true;
}

} // namespace recre::storage::profiles
