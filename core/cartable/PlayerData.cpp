#include "core/cartable/PlayerData.h"

#include <algorithm>

namespace recre::cartable {

std::optional<ProfileId> RosterMap::find(ProfileId from) const
{
    const auto found = m_ids.find(from);
    return found == m_ids.end() ? std::nullopt : std::optional(found->second);
}

bool RosterMap::hasAll(const QString& roster) const
{
    return std::ranges::all_of(roster.split(' '), [this](const QString& word) {
        return word.toLongLong() == 0 || find(ProfileId{word.toLongLong()});
    });
}

QString RosterMap::map(const QString& roster) const
{
    const QStringList words = roster.split(' ');
    QStringList mapped;
    for (const QString& word : words) {
        if (word.toLongLong() == 0) {
            mapped << word;
            continue;
        }
        Sitter sitter{.profile = find(ProfileId{word.toLongLong()})};
        // Two people of a cartable may be one person here, who cannot have two seats.
        if (!sitter.profile || mapped.contains(sitter.key())) {
            sitter = {.number = 1};
            while (words.contains(sitter.key()) || mapped.contains(sitter.key()))
                ++sitter.number;
        }
        mapped << sitter.key();
    }
    return mapped.join(' ');
}

Tournament RosterMap::map(const Tournament& tournament) const
{
    QJsonObject json = tournament.toJson();
    json["roster"] = map(tournament.roster().toText());
    return Tournament::fromJson(json);
}

} // namespace recre::cartable
