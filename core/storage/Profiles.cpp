#include "core/storage/Profiles.h"

#include "core/play/FreeName.h"
#include "core/storage/Packing.h"

#include <QCoreApplication>

namespace recre::storage::profiles {
namespace {

bool isControl(char32_t character)
{
    const QChar::Category category = QChar::category(character);
    return category == QChar::Other_Control || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph;
}

QString cleaned(const QString& typed)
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

Profile takeProfile(Rows& rows)
{
    return {rows.id<ProfileId>(), rows.text(), rows.text(), rows.flag() ? Audience::SmallChild : Audience::Readers};
}

} // namespace

Profile first()
{
    return {ProfileId{1}, QCoreApplication::translate("Profile", "Renard"), "fox"};
}

std::vector<Profile> all(Connection& sql)
{
    std::vector<Profile> profiles;
    for (Rows rows = sql.run("SELECT id, name, avatar, audience FROM profiles WHERE deleted_on IS NULL ORDER BY id");
         rows.next();)
        profiles.push_back(takeProfile(rows));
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
    return sql.run("INSERT OR IGNORE INTO profiles (id, name, avatar, audience) VALUES (?, ?, ?, ?)",
                   {profile.id, profile.name, profile.avatar, profile.audience})
               .changedCount() > 0;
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
    const QString clean = cleaned(name);
    return ProfileId{sql.run("INSERT INTO profiles (name, avatar, audience) VALUES (?, ?, ?)",
                             {clean.isEmpty() ? first().name : clean, avatar, audience})
                         .insertedId()};
}

void update(Connection& sql, const Profile& profile)
{
    // A small child starts each game again from its gentlest. Games in progress wait under « Parties en cours ».
    if (profile.audience == Audience::SmallChild &&
        sql.number("SELECT audience FROM profiles WHERE id = ?", {profile.id}) == 0) {
        sql.run("DELETE FROM choices WHERE profile = ?", {profile.id});
        sql.run("UPDATE keepers SET aside = 1 WHERE profile = ?", {profile.id});
    }
    sql.run("UPDATE profiles SET name = coalesce(nullif(?, ''), name), avatar = ?, audience = ? WHERE id = ?",
            {cleaned(profile.name), profile.avatar, profile.audience, profile.id});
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
