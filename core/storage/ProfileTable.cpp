#include "core/storage/ProfileTable.h"

#include "core/play/FreeName.h"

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
    return {rows.id<ProfileId>(),
            rows.text(),
            rows.text(),
            rows.flag() ? Audience::SmallChild : Audience::Readers,
            rows.optionalInteger(),
            Outfit::fromText(rows.text())};
}

/// Gives the default profile a new identity when it is first used or named, unless it has been to another computer. A
/// school may have copied one data folder to all its computers, where that profile becomes different people.
void renewIdentity(Connection& sql, ProfileId profile, const QUuid& identitySeed)
{
    if (sql.number("SELECT 1 FROM items WHERE kind = 'profile' AND place = CAST(? AS TEXT) AND travelled", {profile}))
        return;
    sql.run("DELETE FROM persons WHERE profile = ?", {profile});
    addIdentity(sql, profile, identityFor(profile, identitySeed));
}

QString unusedName(Connection& sql, const QString& name)
{
    QStringList taken;
    for (const Profile& other : all(sql))
        taken << other.name;
    return freeName(name, taken, Profile::maxNameLength, Qt::CaseInsensitive);
}

} // namespace

Profile first()
{
    return {ProfileId{1}, QCoreApplication::translate("Profile", "Renard"), "fox"};
}

bool isPlaceholder(Connection& sql, const Profile& profile)
{
    const Profile unused = first();
    return profile == Profile{profile.id, unused.name, unused.avatar} &&
           !sql.number("SELECT 1 FROM results WHERE profile = ? UNION ALL "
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

QStringList identitiesOf(Connection& sql, ProfileId profile)
{
    QStringList identities;
    for (Rows rows = sql.run("SELECT person FROM persons WHERE profile = ? ORDER BY person", {profile}); rows.next();)
        identities << rows.text();
    return identities;
}

QString identityFor(ProfileId profile, const QUuid& seed)
{
    return QUuid::createUuidV5(seed, QString::number(static_cast<qint64>(profile))).toString(QUuid::Id128);
}

void addIdentity(Connection& sql, ProfileId profile, const QString& identity)
{
    sql.run("INSERT OR IGNORE INTO persons (person, profile) VALUES (?, ?)", {identity, profile});
}

std::vector<Profile> all(Connection& sql)
{
    std::vector<Profile> profiles;
    for (Rows rows = sql.run(
             "SELECT id, name, avatar, audience, colour, outfit FROM profiles WHERE deleted_on IS NULL ORDER BY id");
         rows.next();)
        profiles.push_back(takeProfile(rows));
    return profiles;
}

std::vector<Profile> withoutPlaceholder(Connection& sql)
{
    std::vector<Profile> profiles = all(sql);
    std::erase_if(profiles, [&sql](const Profile& profile) { return isPlaceholder(sql, profile); });
    return profiles;
}

bool exists(Connection& sql, ProfileId profile)
{
    return sql.number("SELECT 1 FROM profiles WHERE id = ? AND deleted_on IS NULL", {profile}).has_value();
}

SeatAssignment participantsOf(Connection& sql, const std::vector<SeatType>& players, const QString& text)
{
    SeatAssignment participants = SeatAssignment::fromText(players, text);
    for (int seat = 0; seat < participants.size(); ++seat) {
        if (const auto profile = participants[seat].profile; profile && !exists(sql, *profile))
            participants.give(seat, std::nullopt);
    }
    return participants;
}

ProfileId nextId(Connection& sql)
{
    return ProfileId{1 + sql.number("SELECT seq FROM sqlite_sequence WHERE name = 'profiles'").value_or(0)};
}

bool insert(Connection& sql, const Profile& profile)
{
    return sql.run(
                  "INSERT OR IGNORE INTO profiles (id, name, avatar, audience, colour, outfit) VALUES (?, ?, ?, ?, ?, ?)",
                  {profile.id, profile.name, profile.avatar, profile.audience, profile.givenColour,
                   profile.outfit.toText()})
               .changedCount() > 0;
}

void populate(Connection& sql, const std::vector<Profile>& known, const QUuid& identitySeed)
{
    const auto add = [&](const Profile& profile) {
        if (insert(sql, profile))
            addIdentity(sql, profile.id, identityFor(profile.id, identitySeed));
    };
    if (all(sql).empty())
        std::ranges::for_each(known, add);
    if (all(sql).empty())
        add({nextId(sql), first().name, first().avatar});
}

void update(Connection& sql, const Profile& profile, const QUuid& identitySeed)
{
    if (profile.name != first().name &&
        sql.number("SELECT 1 FROM profiles WHERE id = ? AND name = ?", {profile.id, first().name}))
        renewIdentity(sql, profile.id, identitySeed);
    // On becoming a small child, a profile restarts at the easiest setups; its games move to « Parties en cours ».
    if (profile.audience == Audience::SmallChild &&
        sql.number("SELECT audience FROM profiles WHERE id = ?", {profile.id}) == 0) {
        sql.run("DELETE FROM choices WHERE profile = ?", {profile.id});
        sql.run("UPDATE keepers SET aside = 1 WHERE profile = ?", {profile.id});
    }
    sql.run("UPDATE profiles SET name = coalesce(nullif(?, ''), name), avatar = ?, audience = ? WHERE id = ?",
            {cleanName(profile.name), profile.avatar, profile.audience, profile.id});
}

std::vector<TrashedProfile> trashed(Connection& sql)
{
    std::vector<TrashedProfile> found;
    for (Rows rows =
             sql.run("SELECT id, name, avatar, audience, colour, outfit, deleted_on FROM profiles WHERE id IN trashed");
         rows.next();)
        found.push_back({takeProfile(rows), rows.day()});
    return found;
}

bool restore(Connection& sql, ProfileId profile)
{
    Rows rows = sql.run("SELECT name FROM profiles WHERE id = ? AND deleted_on IS NOT NULL", {profile});
    if (!rows.next())
        return false;
    sql.run("UPDATE profiles SET name = ?, deleted_on = NULL WHERE id = ?", {unusedName(sql, rows.text()), profile});
    return true;
}

void join(Connection& sql, ProfileId kept, ProfileId absorbed)
{
    // What both profiles have stays with the absorbed one, and is deleted with it.
    for (const char* table :
         {"persons", "results", "seats", "keepers", "placings", "sightings", "choices", "rematches", "tries"})
        sql.run(QString("UPDATE OR IGNORE %1 SET profile = ? WHERE profile = ?").arg(table), {kept, absorbed});
    sql.run("UPDATE sittings SET host = ? WHERE host = ?", {kept, absorbed});
    const auto word = [](ProfileId id) { return QString(" %1 ").arg(static_cast<qint64>(id)); };
    const auto replaceInRoster = [&](const QString& table, const QString& assignment, const QString& roster) {
        const QString padded = "' ' || " + roster + " || ' '";
        sql.run(QString("UPDATE %1 SET %2 WHERE instr(%3, ?) AND NOT instr(%3, ?)")
                    .arg(table, assignment.arg("trim(replace(" + padded + ", ?, ?))"), padded),
                {word(absorbed), word(kept), word(absorbed), word(kept)});
    };
    for (const char* table : {"sittings", "choices", "rematches"})
        replaceInRoster(table, "roster = %1", "roster");
    replaceInRoster("tournaments", "state = CAST(json_set(CAST(state AS TEXT), '$.roster', %1) AS BLOB)",
                    "iif(json_valid(CAST(state AS TEXT)), json_extract(CAST(state AS TEXT), '$.roster'), '')");
    sql.run("DELETE FROM series WHERE instr(' ' || company || ' ', ?)", {word(absorbed)});
    sql.run("DELETE FROM profiles WHERE id = ?", {absorbed});
}

void dropOrphans(Connection& sql)
{
    sql.run("DELETE FROM sittings WHERE key NOT IN (SELECT key FROM keepers)");
    sql.run("DELETE FROM replays WHERE id NOT IN (SELECT replay FROM results)");
    sql.run("DELETE FROM seats WHERE replay NOT IN (SELECT replay FROM results)");
}

QStringList ensurePresent(Connection& sql, const std::vector<Profile>& players, const QUuid& identitySeed)
{
    QStringList deleted;
    for (Profile profile : players) {
        if (exists(sql, profile.id)) {
            if (isPlaceholder(sql, profile))
                renewIdentity(sql, profile.id, identitySeed);
            continue;
        }
        if (profile.id < nextId(sql))
            deleted << profile.name;
        if (restore(sql, profile.id))
            continue;
        profile.name = unusedName(sql, profile.name);
        insert(sql, profile);
        addIdentity(sql, profile.id, identityFor(profile.id, identitySeed));
    }
    return deleted;
}

} // namespace recre::storage::profiles
