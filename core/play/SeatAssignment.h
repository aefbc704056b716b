#pragma once

#include "core/play/Record.h"

namespace recre {

enum class ProfileId : qint64 {};

/// Who sits in one seat: a profile, a guest or the computer.
struct Participant {
    SeatType player;
    std::optional<ProfileId> profile;
    /// From 1. It tells guests, or computers, apart wherever they move to. 0 for a profile.
    int number = 0;

    friend bool operator==(const Participant&, const Participant&) = default;

    bool isGuest() const { return player.isPerson() && !profile; }
    /// How a series knows this sitter: "12" for a profile, "person1" or "easy2" for the others.
    QString key() const;
};

/// Who sits where. It stands beside a setup, whose codes and variant keys say nothing of people.
class SeatAssignment {
public:
    SeatAssignment() = default;
    /// The profiles take the persons' seats in order. Guests take those left, and those for which none is given.
    explicit SeatAssignment(const std::vector<SeatType>& players,
                            const std::vector<std::optional<ProfileId>>& people = {});

    friend bool operator==(const SeatAssignment&, const SeatAssignment&) = default;

    int size() const { return static_cast<int>(m_participants.size()); }
    const Participant& operator[](int seat) const { return m_participants[seat]; }
    auto begin() const { return m_participants.begin(); }
    auto end() const { return m_participants.end(); }

    std::optional<int> seatOf(ProfileId profile) const;
    /// What the constructor takes: one entry for each person.
    std::vector<std::optional<ProfileId>> people() const;
    /// The same for the same sitters, wherever they sit.
    QString companyKey() const;

    /// Gives a person's seat to a profile, or to a guest. A profile that sits elsewhere trades places.
    void give(int seat, std::optional<ProfileId> profile);
    /// Everybody moves up one seat, and the first goes last.
    void rotate();

    /// The sitters' keys, in order.
    QString toText() const;
    /// Guests take the seats of which the text says nothing that fits.
    static SeatAssignment fromText(const std::vector<SeatType>& players, const QString& text);

private:
    int freeNumber(SeatType player) const;

    std::vector<Participant> m_participants;
};

} // namespace recre
