#pragma once

#include "core/play/Game.h"
#include "core/play/SeatAssignment.h"
#include "core/storage/Results.h"

namespace recre {

/// The players of a game that is being set up, who sit down and get up one at a time.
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
    };

    /// `host` is at the window, and is the last to lose their seat to a newcomer.
    PlayerSelection(Seats seats, const SeatAssignment& participants, ProfileId host);

    std::vector<SeatType> players() const;
    SeatAssignment participants() const;
    std::vector<int> seatsOf(const Candidate& candidate) const;
    bool isFull() const { return std::ssize(m_seated) == m_seats.most; }
    /// Whose game it is: the host if they play or if no profile does, and otherwise the first profile.
    ProfileId owner() const;
    /// Why they cannot play, as a sentence; empty if they can.
    QString problem() const;

    /// Unless it was switched: whether they are a small child who sits with somebody who is not.
    bool isBoosted(int seat) const;
    /// It stays with that person until they get up.
    void setBoosted(int seat, bool isBoosted);
    /// Learns which of these are small children.
    void meet(const std::vector<Profile>& profiles);

    /// Takes the next seat; at a full table, the last one that is not the host's.
    void add(const Candidate& candidate);
    /// At a full table, in place of a computer. False if there is none.
    bool addGuest();
    /// Frees their last seat, or gives them one if they have none.
    void toggle(const Candidate& candidate);

private:
    struct Seated : Candidate {
        /// Set where it goes against the suggestion.
        std::optional<bool> boost;
    };

    bool isBoostSuggested(int seat) const;

    Seats m_seats;
    ProfileId m_host;
    std::vector<Seated> m_seated;
    std::vector<ProfileId> m_smallChildren;
};

} // namespace recre
