#pragma once

#include "core/games/taquin/Options.h"
#include "core/play/Game.h"

namespace recre::taquin {

/// The catalogue() entry of Taquin (the sliding puzzle): setups, variants and codes. Creates the Model.
class Taquin : public Game {
    Q_DECLARE_TR_FUNCTIONS(Taquin)

public:
    Taquin();

    Setup setupFor(const Options& options) const { return makeSetup(options.toJson()); }
    /// « Nombres », the name of the picture or of the puzzle, or « Photo » for a card's photo.
    static QString nameOf(const TileStyle& look);

    Setup gentlest() const override;
    Setup forTournament(const std::vector<SeatType>& players, Audience audience) const override;
    std::optional<DifficultyStep> step(const Setup& setup, StepDirection way) const override;
    std::vector<Achievement> achievements() const override;
    std::vector<Challenge> challenges(Audience audience) const override;

    QString dealKey(const Setup& setup) const override;

protected:
    Variant ordinaryVariant(const Setup& setup) const override;
    std::unique_ptr<GameModel> createModel(const Setup& setup) const override;
};

const Taquin& game();

} // namespace recre::taquin
