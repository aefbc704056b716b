#include "app/kit/input/Hands.h"

namespace recre {

void Hands::setPlugged(Pad pad, bool plugged)
{
    m_isPlugged[pad] = plugged;
    if (!plugged)
        emit unplugged(pad);
    emit changed();
}

void Hands::give(std::optional<Pad> pad, const Sitter& sitter)
{
    std::ranges::replace(m_holders, sitter.key(), QString());
    if (pad)
        m_holders[*pad] = sitter.key();
    emit changed();
}

std::optional<Pad> Hands::padOf(const Sitter& sitter) const
{
    for (const Pad pad : allPads) {
        if (isPlugged(pad) && m_holders[pad] == sitter.key())
            return pad;
    }
    return std::nullopt;
}

std::optional<int> Hands::seatOf(Pad pad, const Roster& roster) const
{
    const auto holder = std::ranges::find(roster, m_holders[pad], &Sitter::key);
    return holder == roster.end() ? std::nullopt : std::optional(static_cast<int>(holder - roster.begin()));
}

std::optional<int> Hands::seatOf(const Intent& intent, const Roster& roster) const
{
    if (intent.pad)
        return seatOf(*intent.pad, roster);
    for (int seat = 0; seat < roster.size(); ++seat) {
        if (intent.keySet && std::ranges::count(keySetsOf(seat, roster), *intent.keySet) > 0)
            return seat;
    }
    return std::nullopt;
}

std::vector<int> Hands::freeSeats(const Roster& roster) const
{
    std::vector<int> seats;
    for (int seat = 0; seat < roster.size(); ++seat) {
        if (roster[seat].player.isPerson() && !padOf(roster[seat]))
            seats.push_back(seat);
    }
    return seats;
}

std::vector<int> Hands::keySetsOf(int seat, const Roster& roster) const
{
    std::vector<int> queue = freeSeats(roster);
    const bool isOneAtKeyboard = queue.size() == 1 || roster.people().size() == 1;
    const auto cannotRead = [&](int other) { return m_cannotRead(roster[other]); };
    if (queue.size() > 1 && !cannotRead(queue[KeyBindings::arrowSet])) {
        if (const auto child = std::ranges::find_if(queue, cannotRead); child != queue.end())
            std::swap(*child, queue[KeyBindings::arrowSet]);
    }
    for (int other = 0; other < roster.size(); ++other) {
        if (padOf(roster[other]))
            queue.push_back(other);
    }
    const auto rank = static_cast<int>(std::ranges::find(queue, seat) - queue.begin());
    if (rank == 0 && isOneAtKeyboard)
        return {KeyBindings::loneSets.begin(), KeyBindings::loneSets.end()};
    const int set = rank + (isOneAtKeyboard ? 1 : 0);
    return rank < std::ssize(queue) && set < maxSeats ? std::vector{set} : std::vector<int>();
}

} // namespace recre
