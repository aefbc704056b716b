#pragma once

#include "core/games/memory/Options.h"
#include "core/play/BoostableGame.h"

namespace recre::memory {

/// Memory's entry in catalogue(): its setups, variants and game codes. Creates the Model.
class Memory : public BoostableGame {
    Q_DECLARE_TR_FUNCTIONS(Memory)

public:
    Memory();

    Setup setupFor(const Options& options, const std::vector<SeatType>& players) const
    {
        return makeSetup(options.toJson(), players);
    }

    Setup gentlest() const override;
    Setup forTournament(const std::vector<SeatType>& players, Audience audience) const override;
    std::optional<DifficultyStep> step(const Setup& setup, StepDirection way) const override;
    std::vector<Achievement> achievements() const override;
    std::vector<Challenge> challenges(Audience audience) const override;
    QString dealKey(const Setup& setup) const override;

    QString scoreText(const Setup& setup, int score) const override;

protected:
    Variant ordinaryVariant(const Setup& setup) const override;
    QString boostName() const override { return tr("seconde chance"); }
    int rulesFor(const QJsonObject& options) const override { return options.contains(Boosts::optionKey) ? 2 : 1; }
    std::unique_ptr<GameModel> createModel(const Setup& setup) const override;
};

const Memory& game();

} // namespace recre::memory
