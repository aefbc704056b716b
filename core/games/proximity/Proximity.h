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

    Setup gentlest() const override;
    Setup forTournament(const std::vector<SeatType>& players, Audience audience) const override;
    std::optional<DifficultyStep> step(const Setup& setup, StepDirection way) const override;
    std::vector<Achievement> achievements() const override;
    std::vector<Challenge> challenges(Audience audience) const override;

protected:
    Variant ordinaryVariant(const Setup& setup) const override;
    QString challengeKey(const QString& ordinaryKey) const override;
    std::unique_ptr<GameModel> createModel(const Setup& setup) const override;
};

const Proximity& game();

} // namespace recre::proximity
