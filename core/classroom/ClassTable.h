#pragma once

#include "core/classroom/Assignment.h"
#include "core/classroom/PairReview.h"

namespace recre {

/// Where each profile stands on an assignment. It is derived from the stored games each time, wherever they were
/// played.
struct ClassTable {
    struct Pupil {
        Profile profile;
        /// Finished or not.
        int games = 0;
        /// The one that went furthest; of finished games, the best without help.
        std::optional<Attempt> best;
        /// Of that game, in Memory.
        std::optional<PairReview> review;
        /// In all their games.
        int misses = 0;

        AttemptStatus advance() const { return best ? best->advance : AttemptStatus::NotStarted; }
    };

    struct MissedPair {
        QString name;
        int times = 0;
        int pupils = 0;

        friend bool operator==(const MissedPair&, const MissedPair&) = default;
    };

    /// By advance, then by name.
    std::vector<Pupil> pupils;
    /// Whether the game is Memory.
    bool hasPairs = false;
    /// The most often missed first.
    std::vector<MissedPair> missed;
    /// Games left out, as they cannot be played again.
    int unreadable = 0;

    static ClassTable of(const Assignment& assignment, Storage& storage);

    int count(AttemptStatus advance) const;
};

} // namespace recre
