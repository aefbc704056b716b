#pragma once

#include "core/play/GameModel.h"
#include "core/storage/StoredGames.h"
#include "core/tournament/Tournament.h"

namespace recre {

class GameSession;

/// A game about to open, for SessionManager::begin(). Creating one has no visible effect, so it can be dropped.
struct LaunchRequest {
    enum class Source : std::uint8_t { Choice, Deal, Waiting, File, Trial, Replay, TournamentGame };

    Source source = Source::Deal;
    /// The window's current profile.
    ProfileId profile{};
    SeatedGame game;
    SaveHandle handle{profile};
    /// For a tournament game: the tournament before that game.
    std::optional<Tournament> tournament;
    /// For Source::File: the file that load() reads.
    QString path;
    /// Set if this window still has the game in memory, so that it needs no loading.
    std::shared_ptr<GameSession> live;
    std::unique_ptr<GameModel> model;

    /// Whether load() has moves to play, which may take seconds.
    bool takesTime() const { return !live && !model && (source == Source::File || !game.record.moves.empty()); }
    /// Whether leaving the game returns to the previous page. Valid after load().
    bool returnsToPreviousPage() const
    {
        return source == Source::Trial || source == Source::Replay || source == Source::TournamentGame ||
               (model && model->isOver() && source == Source::File);
    }
    /// Makes the model, on any thread. Throws a UserError.
    void load(QDate today, const LoadBudget& loadBudget = LoadBudget());
};

} // namespace recre
