#include "core/sessions/Attendance.h"

#include <algorithm>

namespace recre {

bool Attendance::has(ProfileId person) const
{
    return std::ranges::count(m_people, person) > 0;
}

std::vector<ProfileId> Attendance::first(int seats) const
{
    return {m_people.begin(), m_people.begin() + std::min<std::ptrdiff_t>(seats, std::ssize(m_people))};
}

std::vector<ProfileId> Attendance::waitingFor(const SeatAssignment& seated) const
{
    std::vector<ProfileId> waiting = m_people;
    std::erase_if(waiting, [&seated](ProfileId person) { return seated.seatOf(person).has_value(); });
    return waiting;
}

Attendance Attendance::toggled(ProfileId person) const
{
    std::vector<ProfileId> people = m_people;
    if (std::erase(people, person) == 0 || people.empty())
        people.push_back(person);
    return Attendance(people);
}

Attendance Attendance::withFirst(std::vector<ProfileId> people) const
{
    for (const ProfileId person : m_people) {
        if (std::ranges::count(people, person) == 0)
            people.push_back(person);
    }
    return Attendance(people);
}

Attendance Attendance::afterTurnOf(const SeatAssignment& seated) const
{
    std::vector<ProfileId> people = m_people;
    const auto waiting = std::ssize(std::ranges::stable_partition(
        people, [&seated](ProfileId person) { return seated.seatOf(person).has_value(); }));
    std::ranges::rotate(people, people.begin() + std::min(waiting, std::ssize(people) - waiting));
    return Attendance(people);
}

} // namespace recre
