#pragma once

#include "core/games/snake/Options.h"
#include "core/play/BoostableGame.h"

namespace recre::snake {

/// Snake's entry in catalogue(): its setups, variants, move notation and game codes. Creates the Model.
class SnakeGame : public BoostableGame {
    Q_DECLARE_TR_FUNCTIONS(SnakeGame)

public:
    SnakeGame();

    Setup setupFor(Options options, const std::vector<SeatType>& players) const;
    /// `setup` on another level, with the same players and options.
    static Setup withLevel(Setup setup, const Level& level, int shipped = 0);

    /// The key of the variant in which a person plays that level alone.
    static QString levelKey(const Options& options);
    /// The shipped level that a variant's key names, or 0.
    static int shippedIdIn(const QString& key) { return key.section('/', 0, 0).toInt(); }

    Setup classic() const override;
    Setup gentlest() const override;
    Setup forTournament(const std::vector<SeatType>& players, Audience audience) const override;
    std::optional<DifficultyStep> step(const Setup& setup, StepDirection way) const override;
    std::vector<Achievement> achievements() const override;
    std::vector<Challenge> challenges(Audience audience) const override;
    /// A boost makes one snake gentle, which all are in the gentle mode.
    bool offersBoosts(const Setup& setup) const override { return !setup.options["gentle"].toBool(); }
    Setup withPlayers(Setup setup, const std::vector<SeatType>& players) const override;
    /// Adds `size`, which gives an empty level of that size.
    QStringList settableKeys() const override { return QStringList{"size"} + Game::settableKeys(); }
    void set(Setup& setup, const QString& key, const QJsonValue& value) const override;
    bool isStartFixed(const Setup& /*setup*/) const override { return false; }
    QString scoreText(const Setup& setup, int score) const override;
    QString writeMove(Move move, int seats) const override;
    std::optional<Move> readMove(QStringView text, int seats) const override;

protected:
    Variant ordinaryVariant(const Setup& setup) const override;
    QString boostName() const override { return tr("serpent doux"); }
    int rulesFor(const QJsonObject& options) const override;
    std::unique_ptr<GameModel> createModel(const Setup& setup) const override;
};

const SnakeGame& game();

} // namespace recre::snake
