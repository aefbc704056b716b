#pragma once

#include "core/games/quiz/Options.h"
#include "core/play/Game.h"

namespace recre::quiz {

/// The quiz's entry in catalogue(): its setups, variants and move notation. Creates the Model.
class Quiz : public Game {
    Q_DECLARE_TR_FUNCTIONS(Quiz)

public:
    Quiz();

    Setup setupFor(Options options, const std::vector<SeatType>& players) const;
    /// `setup` with that deck for one seat, or for them all. A spelling list is then typed.
    Setup withDeck(const Setup& setup, const Deck& deck, std::optional<int> seat = {}) const;

    Setup gentlest() const override;
    Setup forTournament(const std::vector<SeatType>& players, Audience audience) const override;
    std::optional<DifficultyStep> step(const Setup& setup, StepDirection way) const override;
    QString dealKey(const Setup& setup) const override;
    Setup withPlayers(Setup setup, const std::vector<SeatType>& players) const override;
    bool isStartFixed(const Setup& /*setup*/) const override { return false; }
    Setup rotated(Setup setup) const override;

    QString scoreText(const Setup& setup, int score) const override;
    /// An answer is percent-encoded. `?` is « je ne sais pas », and `!` asks for a hint.
    QString writeMove(Move move, int seats) const override;
    std::optional<Move> readMove(QStringView text, int seats) const override;

protected:
    Variant ordinaryVariant(const Setup& setup) const override;
    std::unique_ptr<GameModel> createModel(const Setup& setup) const override;
};

const Quiz& game();

} // namespace recre::quiz
