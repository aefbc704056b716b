#pragma once

#include "core/play/Game.h"
#include "core/play/SeatAssignment.h"
#include "core/storage/Results.h"

namespace recre {

/// The players chosen for a game that is being set up, added and removed one at a time.
class PlayerSelection {
    Q_DECLARE_TR_FUNCTIONS(PlayerSelection)

public:
    /// A profile, any guest, or any computer of one level.
    struct Candidate {
        SeatType player;
        std::optional<ProfileId> profile;

        friend bool operator==(const Candidate&, const Candidate&) = default;
    };

    struct Seats {
        int least = 1;
        int most = 1;
        bool allowsBots = true;
        bool allowsBoosts = true;
    };

    /// `host` is the window's current profile, and the last to lose their seat to a newcomer.
    PlayerSelection(Seats seats, const SeatAssignment& participants, ProfileId host);

    std::vector<SeatType> players() const;
    SeatAssignment participants() const;
    std::vector<int> seatsOf(const Candidate& candidate) const;
    bool isFull() const { return std::ssize(m_seated) == m_seats.most; }
    /// Whose game it is: the host if they play or if no profile does, and otherwise the first profile.
    ProfileId owner() const;
    /// Why the selected players cannot start a game, as a sentence; empty if they can.
    QString problem() const;

    /// Whether the seat has a boost. By default, true for a small child who plays with somebody who is not one.
    bool isBoosted(int seat) const;
    /// Overrides the default boost, until that player is removed.
    void setBoosted(int seat, bool isBoosted);
    /// Notes which of the profiles are small children.
    void setProfiles(const std::vector<Profile>& profiles);

    /// Seats the candidate in the next free seat or, if there is none, in the last one that is not the host's.
    void add(const Candidate& candidate);
    /// Adds a guest, replacing a computer if no seat is free. False if there is none to replace.
    bool addGuest();
    /// Frees the candidate's last seat, or adds the candidate if they have none.
    void toggle(const Candidate& candidate);

private:
    struct Seated : Candidate {
        /// Set only if it differs from isBoostSuggested().
        std::optional<bool> boost;
    };

    bool isBoostSuggested(int seat) const;

    Seats m_seats;
    ProfileId m_host;
    std::vector<Seated> m_seated;
    std::vector<ProfileId> m_smallChildren;
};

} // namespace recre
