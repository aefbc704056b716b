#include "app/kit/input/InputAssignment.h"

namespace recre {

void InputAssignment::setPlugged(Pad pad, bool plugged)
{
    m_isPlugged[pad] = plugged;
    if (!plugged)
        emit unplugged(pad);
    emit changed();
}

void InputAssignment::give(std::optional<Pad> pad, const Participant& participant)
{
    std::ranges::replace(m_holders, participant.key(), QString());
    if (pad)
        m_holders[*pad] = participant.key();
    emit changed();
}

std::optional<Pad> InputAssignment::padOf(const Participant& participant) const
{
    for (const Pad pad : allPads) {
        if (isPlugged(pad) && m_holders[pad] == participant.key())
            return pad;
    }
    return std::nullopt;
}

std::optional<int> InputAssignment::seatOf(Pad pad, const SeatAssignment& participants) const
{
    const auto holder = std::ranges::find(participants, m_holders[pad], &Participant::key);
    return holder == participants.end() ? std::nullopt : std::optional(static_cast<int>(holder - participants.begin()));
}

std::optional<int> InputAssignment::seatOf(const Intent& intent, const SeatAssignment& participants) const
{
    if (intent.pad)
        return seatOf(*intent.pad, participants);
    for (int seat = 0; seat < participants.size(); ++seat) {
        if (intent.keySet && std::ranges::count(keySetsOf(seat, participants), *intent.keySet) > 0)
            return seat;
    }
    return std::nullopt;
}

std::vector<int> InputAssignment::freeSeats(const SeatAssignment& participants) const
{
    std::vector<int> seats;
    for (int seat = 0; seat < participants.size(); ++seat) {
        if (participants[seat].player.isPerson() && !padOf(participants[seat]))
            seats.push_back(seat);
    }
    return seats;
}

std::vector<int> InputAssignment::keySetsOf(int seat, const SeatAssignment& participants) const
{
    std::vector<int> queue = freeSeats(participants);
    const bool isOneAtKeyboard = queue.size() == 1 || participants.people().size() == 1;
    const auto cannotRead = [&](int other) { return m_cannotRead(participants[other]); };
    if (queue.size() > 1 && !cannotRead(queue[KeyBindings::arrowSet])) {
        if (const auto child = std::ranges::find_if(queue, cannotRead); child != queue.end())
            std::swap(*child, queue[KeyBindings::arrowSet]);
    }
    for (int other = 0; other < participants.size(); ++other) {
        if (padOf(participants[other]))
            queue.push_back(other);
    }
    const auto rank = static_cast<int>(std::ranges::find(queue, seat) - queue.begin());
    if (rank == 0 && isOneAtKeyboard)
        return {KeyBindings::loneSets.begin(), KeyBindings::loneSets.end()};
    const int set = rank + (isOneAtKeyboard ? 1 : 0);
    return rank < std::ssize(queue) && set < maxSeats ? std::vector{set} : std::vector<int>();
}

} // namespace recre
