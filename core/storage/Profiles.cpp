#include "core/storage/Profiles.h"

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

} // namespace

Profile first()
{
    return {ProfileId{1}, QCoreApplication::translate("Profile", "Renard"), "fox"};
}

std::vector<Profile> all(Connection& sql)
{
    std::vector<Profile> profiles;
    for (Rows rows = sql.run("SELECT id, name, avatar, audience FROM profiles ORDER BY id"); rows.next();)
        profiles.push_back(
            {rows.id<ProfileId>(), rows.text(), rows.text(), rows.flag() ? Audience::SmallChild : Audience::Readers});
    return profiles;
}

bool exists(Connection& sql, ProfileId profile)
{
    return sql.number("SELECT 1 FROM profiles WHERE id = ?", {profile}).has_value();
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
    return !exists(sql, profile.id) && sql.run("INSERT INTO profiles (id, name, avatar, audience) VALUES (?, ?, ?, ?)",
                                               {profile.id, profile.name, profile.avatar, profile.audience})
                                               .changedCount() > 0;
}

void populate(Connection& sql, const std::vector<Profile>& known)
{
    if (!all(sql).empty())
        return;
    for (const Profile& profile : known)
        restore(sql, profile);
    if (known.empty())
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

void remove(Connection& sql, ProfileId profile)
{
    sql.run("DELETE FROM profiles WHERE id = ?", {profile});
    sql.run("DELETE FROM sittings WHERE key NOT IN (SELECT key FROM keepers)");
    sql.run("DELETE FROM replays WHERE id NOT IN (SELECT replay FROM results)");
    sql.run("DELETE FROM seats WHERE replay NOT IN (SELECT replay FROM results)");
    sql.run("DELETE FROM series WHERE instr(' ' || company || ' ', ' ' || ? || ' ')", {profile});
    // The sample of a variant may hold that person's own level or deck.
    sql.run("DELETE FROM variants WHERE id NOT IN (SELECT variant FROM standings)");
    dropUnusedMaterials(sql);
    populate(sql);
}

} // namespace recre::storage::profiles
