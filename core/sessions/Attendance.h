#pragma once

#include "core/play/SeatAssignment.h"

namespace recre {

/// The people who are at the computer, in the order in which they get a seat.
class Attendance {
public:
    Attendance() = default;
    explicit Attendance(std::vector<ProfileId> people) : m_people(std::move(people)) {}

    friend bool operator==(const Attendance&, const Attendance&) = default;

    const std::vector<ProfileId>& people() const { return m_people; }
    bool has(ProfileId person) const;
    /// Those who get one of `seats`.
    std::vector<ProfileId> first(int seats) const;
    /// Those who are here and have no seat in that game.
    std::vector<ProfileId> waitingFor(const SeatAssignment& seated) const;

    /// Adds a person at the end, or takes them away unless nobody would be left.
    Attendance toggled(ProfileId person) const;
    /// Puts `people` before everybody else, and adds those who were not here.
    Attendance withFirst(std::vector<ProfileId> people) const;
    /// The order after that game: those who waited get a seat, from those who have had one the longest.
    Attendance afterTurnOf(const SeatAssignment& seated) const;

private:
    std::vector<ProfileId> m_people;
};

} // namespace recre
