#pragma once

#include "core/play/GameModel.h"
#include "core/storage/StoredGames.h"

namespace recre {

class Sitting;

/// A game that is about to open. Making one changes nothing that the player would notice, so it can be dropped.
struct Plan {
    enum class Source : std::uint8_t { Choice, Deal, Waiting, File, Trial, Replay };

    Source source = Source::Deal;
    /// Who is at the window.
    ProfileId profile{};
    SeatedGame game;
    Hold hold{profile};
    /// For a file, which load() reads.
    QString path;
    /// Set if this window still holds that game, which then needs no loading.
    std::shared_ptr<Sitting> live;
    std::unique_ptr<GameModel> model;

    /// Whether load() has moves to play, which may take seconds.
    bool takesTime() const { return !live && !model && (source == Source::File || !game.record.moves.empty()); }
    /// Once loaded: whether it is only tried or watched, after which the player comes back to where they were.
    bool comesBack() const
    {
        return source == Source::Trial || source == Source::Replay ||
               (model && model->isOver() && source == Source::File);
    }
    /// Makes the model, on any thread. Throws a Refusal.
    void load(QDate today, const Allowance& allowance = Allowance());
};

} // namespace recre
