#pragma once

#include "core/play/Record.h"

namespace recre {

enum class ProfileId : qint64 {};

/// Who sits in one seat: a profile, a guest or the computer.
struct Participant {
    SeatType player;
    std::optional<ProfileId> profile;
    /// Tells guests, or computers, apart even after they change seats. From 1; 0 for a profile.
    int number = 0;

    friend bool operator==(const Participant&, const Participant&) = default;

    bool isGuest() const { return player.isPerson() && !profile; }
    /// The participant's stored identifier: "12" for a profile, "person1" or "easy2" for the others.
    QString key() const;
};

/// The Participant in each seat. Kept separate from Setup, whose codes and variant keys do not identify people.
class SeatAssignment {
public:
    SeatAssignment() = default;
    /// `people` take the persons' seats in order. An empty or missing entry is a guest.
    explicit SeatAssignment(const std::vector<SeatType>& players,
                            const std::vector<std::optional<ProfileId>>& people = {});

    friend bool operator==(const SeatAssignment&, const SeatAssignment&) = default;

    int size() const { return static_cast<int>(m_participants.size()); }
    const Participant& operator[](int seat) const { return m_participants[seat]; }
    auto begin() const { return m_participants.begin(); }
    auto end() const { return m_participants.end(); }

    std::optional<int> seatOf(ProfileId profile) const;
    /// One entry for each person, as the constructor takes them.
    std::vector<std::optional<ProfileId>> people() const;
    /// The profiles that have a seat, in seat order.
    std::vector<ProfileId> profiles() const;
    /// A key that is equal for the same participants, whatever their seats.
    QString participantsKey() const;

    /// Gives a person's seat to a profile, or to a guest. A profile that sits elsewhere trades places.
    void give(int seat, std::optional<ProfileId> profile);
    /// Everybody moves up one seat, and the first goes last.
    void rotate();

    /// The participants' keys in seat order, separated by spaces.
    QString toText() const;
    /// The reverse of toText(). A person's seat with no usable key goes to a guest.
    static SeatAssignment fromText(const std::vector<SeatType>& players, const QString& text);

private:
    int freeNumber(SeatType player) const;

    std::vector<Participant> m_participants;
};

} // namespace recre
