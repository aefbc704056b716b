#pragma once

#include "core/games/proximity/Options.h"
#include "core/play/Game.h"

namespace recre::proximity {

/// The catalogue() entry of Proximity (a Lights Out puzzle): setups, variants and codes. Creates the Model.
class Proximity : public Game {
    Q_DECLARE_TR_FUNCTIONS(Proximity)

public:
    Proximity();

    Setup setupFor(const Options& options) const { return makeSetup(options.toJson()); }
    /// The daily challenge: one 5 × 5 grid for everybody on `day`, or an easy 3 × 3 for small children.
    Setup daily(QDate day, Audience audience) const;

    Setup gentlest() const override;
    Setup forTournament(const std::vector<SeatType>& players, Audience audience) const override;
    std::optional<DifficultyStep> step(const Setup& setup, StepDirection way) const override;
    std::vector<Achievement> achievements() const override;

    Variant variant(const Setup& setup) const override;

protected:
    std::unique_ptr<GameModel> createModel(const Setup& setup) const override;
};

const Proximity& game();

} // namespace recre::proximity
