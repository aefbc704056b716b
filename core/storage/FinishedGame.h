#pragma once

#include "core/storage/Results.h"
#include "core/storage/StoredGames.h"
#include "core/tournament/Tournament.h"

namespace recre::storage {

/// Everything that ResultRepository stores when a game ends. Its JSON form is the backup file of a queued write.
struct FinishedGame {
    SaveHandle handle;
    SeatedGame game;
    /// One performance for each seat.
    std::vector<Performance> performances;
    /// The game's tournament, if any, with this game's outcome already applied.
    std::optional<Tournament> tournament;
    QDateTime finishedAt;
    /// The game's profiles, which are added again if the database lacks them: see profiles::ensurePresent().
    std::vector<Profile> players;
    QUuid identitySeed;

    QByteArray toJson() const;
    /// Throws a UserError if the text is not a valid backup.
    static FinishedGame fromJson(const QByteArray& text);
};

} // namespace recre::storage
