#pragma once

#include "core/storage/Results.h"
#include "core/storage/StoredGames.h"
#include "core/tournament/Tournament.h"

namespace recre::storage {

/// All that ResultRepository stores when a game ends. As JSON, it is the backup of a write that has to wait.
struct FinishedGame {
    SaveHandle handle;
    SeatedGame game;
    /// By seat.
    std::vector<Performance> performances;
    /// With this game settled.
    std::optional<Tournament> tournament;
    QDateTime finishedAt;
    /// They are added again if the database lacks them: see profiles::ensurePresent().
    std::vector<Profile> players;
    QUuid identitySeed;

    QByteArray toJson() const;
    /// Throws a UserError.
    static FinishedGame fromJson(const QByteArray& text);
};

} // namespace recre::storage
