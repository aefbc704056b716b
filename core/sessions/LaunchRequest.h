#pragma once

#include "core/play/GameModel.h"
#include "core/storage/StoredGames.h"
#include "core/tournament/Tournament.h"

namespace recre {

class GameSession;

/// A game that is about to open. Making one changes nothing that the player would notice, so it can be dropped.
struct LaunchRequest {
    enum class Source : std::uint8_t { Choice, Deal, Waiting, File, Trial, Replay, TournamentGame };

    Source source = Source::Deal;
    /// Who is at the window.
    ProfileId profile{};
    SeatedGame game;
    SaveHandle handle{profile};
    /// For a bout: its tournament, before it.
    std::optional<Tournament> tournament;
    /// For a file, which load() reads.
    QString path;
    /// Set if this window still holds that game, which then needs no loading.
    std::shared_ptr<GameSession> live;
    std::unique_ptr<GameModel> model;

    /// Whether load() has moves to play, which may take seconds.
    bool takesTime() const { return !live && !model && (source == Source::File || !game.record.moves.empty()); }
    /// Once loaded: whether the player comes back from it to where they were.
    bool comesBack() const
    {
        return source == Source::Trial || source == Source::Replay || source == Source::TournamentGame ||
               (model && model->isOver() && source == Source::File);
    }
    /// Makes the model, on any thread. Throws a UserError.
    void load(QDate today, const LoadBudget& loadBudget = LoadBudget());
};

} // namespace recre
