#include "core/storage/Profiles.h"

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
    for (Rows rows = sql.run("SELECT id, name, avatar FROM profiles ORDER BY id"); rows.next();)
        profiles.push_back({rows.id<ProfileId>(), rows.text(), rows.text()});
    return profiles;
}

bool exists(Connection& sql, ProfileId profile)
{
    return sql.number("SELECT 1 FROM profiles WHERE id = ?", {profile}).has_value();
}

void populate(Connection& sql, const std::vector<Profile>& known)
{
    if (!all(sql).empty())
        return;
    for (const auto& [id, name, avatar] : known)
        sql.run("INSERT INTO profiles (id, name, avatar) VALUES (?, ?, ?)", {id, name, avatar});
    if (known.empty())
        add(sql, first().name, first().avatar);
}

ProfileId add(Connection& sql, const QString& name, const QString& avatar)
{
    const QString clean = cleaned(name);
    return ProfileId{
        sql.run("INSERT INTO profiles (name, avatar) VALUES (?, ?)", {clean.isEmpty() ? first().name : clean, avatar})
            .insertedId()};
}

void update(Connection& sql, const Profile& profile)
{
    sql.run("UPDATE profiles SET name = coalesce(nullif(?, ''), name), avatar = ? WHERE id = ?",
            {cleaned(profile.name), profile.avatar, profile.id});
}

void remove(Connection& sql, ProfileId profile)
{
    sql.run("DELETE FROM profiles WHERE id = ?", {profile});
    // The sample of a variant may hold that person's own level or deck.
    sql.run("DELETE FROM variants WHERE id NOT IN (SELECT variant FROM standings)");
    populate(sql);
}

} // namespace recre::storage::profiles
