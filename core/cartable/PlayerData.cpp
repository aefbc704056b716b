#include "core/cartable/PlayerData.h"

#include <algorithm>

namespace recre::cartable {

std::optional<ProfileId> ProfileIdMap::find(ProfileId from) const
{
    const auto found = m_ids.find(from);
    return found == m_ids.end() ? std::nullopt : std::optional(found->second);
}

bool ProfileIdMap::hasAll(const QString& participants) const
{
    return std::ranges::all_of(participants.split(' '), [this](const QString& word) {
        return word.toLongLong() == 0 || find(ProfileId{word.toLongLong()});
    });
}

QString ProfileIdMap::map(const QString& participants) const
{
    const QStringList words = participants.split(' ');
    QStringList mapped;
    for (const QString& word : words) {
        if (word.toLongLong() == 0) {
            mapped << word;
            continue;
        }
        Participant participant{.profile = find(ProfileId{word.toLongLong()})};
        // Two people in a cartable may map to one local profile, which cannot have two seats.
        if (!participant.profile || mapped.contains(participant.key())) {
            participant = {.number = 1};
            while (words.contains(participant.key()) || mapped.contains(participant.key()))
                ++participant.number;
        }
        mapped << participant.key();
    }
    return mapped.join(' ');
}

Tournament ProfileIdMap::map(const Tournament& tournament) const
{
    QJsonObject json = tournament.toJson();
    json["roster"] = map(tournament.participants().toText());
    return Tournament::fromJson(json);
}

} // namespace recre::cartable
