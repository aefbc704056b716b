#include "core/play/SeatAssignment.h"

#include <QStringList>

namespace recre {

QString Participant::key() const
{
    return profile ? QString::number(static_cast<qint64>(*profile)) : playerId(player) + QString::number(number);
}

SeatAssignment::SeatAssignment(const std::vector<SeatType>& players,
                               const std::vector<std::optional<ProfileId>>& people)
{
    auto person = people.begin();
    for (const SeatType player : players) {
        const auto profile = player.isPerson() && person != people.end() ? *person++ : std::nullopt;
        m_participants.push_back({player, profile, profile ? 0 : freeNumber(player)});
    }
}

std::optional<int> SeatAssignment::seatOf(ProfileId profile) const
{
    const auto found = std::ranges::find(m_participants, profile, &Participant::profile);
    return found == end() ? std::nullopt : std::optional(static_cast<int>(found - begin()));
}

std::vector<std::optional<ProfileId>> SeatAssignment::people() const
{
    std::vector<std::optional<ProfileId>> people;
    for (const Participant& participant : m_participants) {
        if (participant.player.isPerson())
            people.push_back(participant.profile);
    }
    return people;
}

std::vector<ProfileId> SeatAssignment::profiles() const
{
    std::vector<ProfileId> seated;
    for (const Participant& participant : m_participants) {
        if (participant.profile)
            seated.push_back(*participant.profile);
    }
    return seated;
}

QString SeatAssignment::participantsKey() const
{
    QStringList keys = toText().split(' ');
    keys.sort();
    return keys.join(' ');
}

void SeatAssignment::give(int seat, std::optional<ProfileId> profile)
{
    Participant& participant = m_participants[seat];
    if (!participant.player.isPerson() || participant.profile == profile)
        return;
    if (const auto other = profile ? seatOf(*profile) : std::nullopt)
        std::swap(participant, m_participants[*other]);
    else
        participant = {participant.player, profile, profile ? 0 : freeNumber(participant.player)};
}

void SeatAssignment::rotate()
{
    std::ranges::rotate(m_participants, m_participants.begin() + 1);
}

QString SeatAssignment::toText() const
{
    QStringList keys;
    for (const Participant& participant : m_participants)
        keys << participant.key();
    return keys.join(' ');
}

SeatAssignment SeatAssignment::fromText(const std::vector<SeatType>& players, const QString& text)
{
    const QStringList keys = text.split(' ');
    SeatAssignment participants;
    for (const SeatType player : players) {
        const QString key = keys.value(participants.size());
        const int number = key.right(1).toInt();
        if (const qint64 id = key.toLongLong(); id > 0 && player.isPerson())
            participants.m_participants.push_back({player, ProfileId{id}});
        else
            participants.m_participants.push_back(
                {player, {}, id == 0 && number > 0 ? number : participants.freeNumber(player)});
    }
    return participants;
}

int SeatAssignment::freeNumber(SeatType player) const
{
    for (int number = 1;; ++number) {
        if (std::ranges::none_of(m_participants, [&](const Participant& participant) {
                return participant.player.isPerson() == player.isPerson() && participant.number == number;
            }))
            return number;
    }
}

} // namespace recre
