#pragma once

#include "core/classroom/Assignment.h"
#include "core/classroom/PairReview.h"

namespace recre {

/// Each profile's progress on an Assignment, for the teacher. Computed from the stored games each time, wherever they
/// were played.
struct ClassTable {
    struct Pupil {
        Profile profile;
        /// The number of games played, finished or not.
        int games = 0;
        /// The game that went furthest; among finished games, the best without help.
        std::optional<Attempt> best;
        /// The review of the `best` game. Memory only.
        std::optional<PairReview> review;
        /// Pairs missed over all the pupil's games.
        int misses = 0;

        AttemptStatus advance() const { return best ? best->advance : AttemptStatus::NotStarted; }
    };

    struct MissedPair {
        QString name;
        int times = 0;
        int pupils = 0;

        friend bool operator==(const MissedPair&, const MissedPair&) = default;
    };

    /// Sorted by advance(), then by name.
    std::vector<Pupil> pupils;
    /// Whether the game is Memory.
    bool hasPairs = false;
    /// The missed pairs, most often missed first.
    std::vector<MissedPair> missed;
    /// The number of games left out because they cannot be replayed.
    int unreadable = 0;

    /// With `onlyPupils`, the table leaves out the other profiles.
    static ClassTable of(const Assignment& assignment, Storage& storage,
                         const std::optional<std::vector<ProfileId>>& onlyPupils = {});

    int count(AttemptStatus advance) const;
};

} // namespace recre
