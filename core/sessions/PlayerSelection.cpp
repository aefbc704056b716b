#include "core/sessions/PlayerSelection.h"

namespace recre {

PlayerSelection::PlayerSelection(Seats seats, const SeatAssignment& participants, ProfileId host)
    : m_seats(seats), m_host(host)
{
    for (const Participant& participant : participants)
        m_seated.push_back({{participant.player, participant.profile}});
}

std::vector<SeatType> PlayerSelection::players() const
{
    std::vector<SeatType> players(m_seated.size());
    std::ranges::transform(m_seated, players.begin(), &Candidate::player);
    return players;
}

SeatAssignment PlayerSelection::participants() const
{
    std::vector<std::optional<ProfileId>> people;
    for (const Candidate& seated : m_seated) {
        if (seated.player.isPerson())
            people.push_back(seated.profile);
    }
    return SeatAssignment(players(), people);
}

std::vector<int> PlayerSelection::seatsOf(const Candidate& candidate) const
{
    std::vector<int> seats;
    for (int seat = 0; seat < std::ssize(m_seated); ++seat) {
        if (m_seated[seat] == candidate)
            seats.push_back(seat);
    }
    return seats;
}

ProfileId PlayerSelection::owner() const
{
    const auto first =
        std::ranges::find_if(m_seated, [](const Candidate& seated) { return seated.profile.has_value(); });
    return first == m_seated.end() || participants().seatOf(m_host) ? m_host : first->profile.value();
}

QString PlayerSelection::problem() const
{
    if (m_seated.empty())
        return tr("Choisissez qui joue.");
    if (std::ssize(m_seated) < m_seats.least)
        return tr("Choisissez un adversaire.");
    if (const auto people = participants().people(); people.size() == 1 && !people.front())
        return tr("Un invité joue avec quelqu’un : choisissez aussi un profil.");
    return {};
}

bool PlayerSelection::isBoosted(int seat) const
{
    return m_seated.size() > 1 && m_seated[seat].boost.value_or(isBoostSuggested(seat));
}

void PlayerSelection::setBoosted(int seat, bool isBoosted)
{
    m_seated[seat].boost = isBoosted == isBoostSuggested(seat) ? std::nullopt : std::optional(isBoosted);
}

void PlayerSelection::setProfiles(const std::vector<Profile>& profiles)
{
    m_smallChildren.clear();
    for (const Profile& profile : profiles) {
        if (profile.audience == Audience::SmallChild)
            m_smallChildren.push_back(profile.id);
    }
}

void PlayerSelection::add(const Candidate& candidate)
{
    if (!isFull())
        m_seated.push_back({candidate});
    else if (m_seated.size() > 1 && m_seated.back().profile == m_host)
        m_seated[m_seated.size() - 2] = {candidate};
    else
        m_seated.back() = {candidate};
}

bool PlayerSelection::addGuest()
{
    const auto bot = std::ranges::find_if(m_seated, [](const Candidate& seated) { return !seated.player.isPerson(); });
    if (isFull() && bot != m_seated.end())
        m_seated.erase(bot);
    if (isFull())
        return false;
    m_seated.emplace_back();
    return true;
}

void PlayerSelection::toggle(const Candidate& candidate)
{
    if (const std::vector<int> seats = seatsOf(candidate); seats.empty())
        add(candidate);
    else
        m_seated.erase(m_seated.begin() + seats.back());
}

bool PlayerSelection::isBoostSuggested(int seat) const
{
    const auto isSmall = [this](const Candidate& seated) {
        return seated.profile && std::ranges::count(m_smallChildren, *seated.profile) > 0;
    };
    return isSmall(m_seated[seat]) && !std::ranges::all_of(m_seated, isSmall);
}

} // namespace recre
