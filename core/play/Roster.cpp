#include "core/play/Roster.h"

#include <QStringList>

namespace recre {

QString Sitter::key() const
{
    return profile ? QString::number(static_cast<qint64>(*profile)) : playerId(player) + QString::number(number);
}

Roster::Roster(const std::vector<Player>& players, const std::vector<std::optional<ProfileId>>& people)
{
    auto person = people.begin();
    for (const Player player : players) {
        const auto profile = player.isPerson() && person != people.end() ? *person++ : std::nullopt;
        m_sitters.push_back({player, profile, profile ? 0 : freeNumber(player)});
    }
}

std::optional<int> Roster::seatOf(ProfileId profile) const
{
    const auto found = std::ranges::find(m_sitters, profile, &Sitter::profile);
    return found == end() ? std::nullopt : std::optional(static_cast<int>(found - begin()));
}

std::vector<std::optional<ProfileId>> Roster::people() const
{
    std::vector<std::optional<ProfileId>> people;
    for (const Sitter& sitter : m_sitters) {
        if (sitter.player.isPerson())
            people.push_back(sitter.profile);
    }
    return people;
}

QString Roster::companyKey() const
{
    QStringList keys = toText().split(' ');
    keys.sort();
    return keys.join(' ');
}

void Roster::give(int seat, std::optional<ProfileId> profile)
{
    Sitter& sitter = m_sitters[seat];
    if (!sitter.player.isPerson() || sitter.profile == profile)
        return;
    if (const auto other = profile ? seatOf(*profile) : std::nullopt)
        std::swap(sitter, m_sitters[*other]);
    else
        sitter = {sitter.player, profile, profile ? 0 : freeNumber(sitter.player)};
}

void Roster::rotate()
{
    std::ranges::rotate(m_sitters, m_sitters.begin() + 1);
}

QString Roster::toText() const
{
    QStringList keys;
    for (const Sitter& sitter : m_sitters)
        keys << sitter.key();
    return keys.join(' ');
}

Roster Roster::fromText(const std::vector<Player>& players, const QString& text)
{
    const QStringList keys = text.split(' ');
    Roster roster;
    for (const Player player : players) {
        const QString key = keys.value(roster.size());
        const int number = key.right(1).toInt();
        if (const qint64 id = key.toLongLong(); id > 0 && player.isPerson())
            roster.m_sitters.push_back({player, ProfileId{id}});
        else
            roster.m_sitters.push_back({player, {}, id == 0 && number > 0 ? number : roster.freeNumber(player)});
    }
    return roster;
}

int Roster::freeNumber(Player player) const
{
    for (int number = 1;; ++number) {
        if (std::ranges::none_of(m_sitters, [&](const Sitter& sitter) {
                return sitter.player.isPerson() == player.isPerson() && sitter.number == number;
            }))
            return number;
    }
}

} // namespace recre
