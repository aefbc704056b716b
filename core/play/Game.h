#pragma once

#include "core/play/Digits.h"
#include "core/play/Feat.h"
#include "core/play/LoadBudget.h"
#include "core/play/Performance.h"
#include "core/play/Record.h"
#include "core/play/Step.h"

#include <QCoreApplication>

#include <memory>

namespace recre {

class GameModel;

/// One entry of the catalogue: what can be said of a game without playing it. Stateless, so any thread may use it.
class Game {
    Q_DECLARE_TR_FUNCTIONS(Game)

public:
    struct Traits {
        QString id;
        /// A proper noun, the same in every language.
        QString title;
        /// The two letters that start its game codes.
        QString codePrefix;
        int minSeats = 1;
        int maxSeats = 1;
        /// The newest that it knows.
        int rules = 1;
        /// The options that the command line may set.
        QStringList settings;
        /// The options that hold a level or a deck, which may be large.
        QStringList materials;
    };

    explicit Game(Traits traits) : m_traits(std::move(traits)) {}
    virtual ~Game() = default;
    Q_DISABLE_COPY_MOVE(Game)

    const Traits& traits() const { return m_traits; }
    const QString& id() const { return m_traits.id; }
    const QString& title() const { return m_traits.title; }

    virtual Setup classic() const = 0;
    /// Where a small child begins.
    virtual Setup gentlest() const { return classic(); }
    /// A game of a minute or two, which the first seat starts.
    virtual Setup forTournament(const std::vector<SeatType>& players, Audience audience) const;
    /// For a person alone. By default: stronger or weaker computers, with a boost as the lowest step.
    virtual std::optional<Step> step(const Setup& setup, Way way) const;
    /// The easiest first.
    virtual std::vector<Feat> feats() const { return {}; }

    /// The same variant, dealt anew under today's rules.
    virtual Setup dealt(Setup setup, std::uint64_t seed) const;
    /// The same for all the setups whose deal one knows by knowing this one's.
    virtual QString dealKey(const Setup& setup) const;
    /// A designed puzzle and the day's challenge have no other deal to go on to.
    bool hasSingleDeal(const Setup& setup) const;

    /// The same game for other players, with the options that suit them.
    virtual Setup withPlayers(Setup setup, const std::vector<SeatType>& players) const;
    /// For a rematch, where an option says who starts.
    virtual Setup withNextStarter(Setup setup) const { return setup; }
    /// Whether the same seat always starts, so that people must change seats for another to start.
    virtual bool isStartFixed(const Setup& /*setup*/) const { return false; }
    /// Everybody moves up one seat, with their handicap, and the first goes last.
    virtual Setup rotated(Setup setup) const;

    /// A boost is the handicap that helps one seat against the others: a larger paddle, a second chance.
    virtual Setup withBoost(Setup setup, int /*seat*/, bool /*isBoosted*/) const { return setup; }
    virtual bool isBoosted(const Setup& /*setup*/, int /*seat*/) const { return false; }
    /// For the seat's card: « grande raquette ». Empty if it plays as usual.
    virtual QString handicapName(const Setup& /*setup*/, int /*seat*/) const { return {}; }
    /// Changes one of the options named in Traits::settings. Its value is checked when the game starts.
    virtual void set(Setup& setup, const QString& key, const QJsonValue& value) const { setup.options[key] = value; }

    /// All three throw a UserError for what cannot be played.
    void checkSeatsAndRules(const Setup& setup) const;
    std::unique_ptr<GameModel> start(const Setup& setup) const;
    std::unique_ptr<GameModel> load(const Record& record, const LoadBudget& loadBudget = LoadBudget()) const;

    virtual Variant variant(const Setup& setup) const = 0;
    /// The seats, as the name of a variant gives them: « adversaire facile ». Empty for a person alone.
    static QString playersName(const Setup& setup);
    /// A score with its unit, such as « 31 coups ».
    virtual QString scoreText(const Setup& setup, int score) const;

    /// A move as files and the command line write it: `x,y` unless overridden. It holds no space and no `*`.
    virtual QString writeMove(Move move, int seats) const;
    virtual std::optional<Move> readMove(QStringView text, int seats) const;

    /// False for options that no code can hold, such as a personal level.
    virtual bool packOptions(const Setup& setup, Digits& digits) const = 0;
    virtual QJsonObject unpackOptions(Digits& digits) const = 0;

protected:
    Setup makeSetup(const QJsonObject& options, std::vector<SeatType> players = {SeatType{}}) const;
    /// The oldest rules that play these options as today's do, which keeps codes and files good for older releases.
    virtual int rulesFor(const QJsonObject& /*options*/) const { return m_traits.rules; }
    virtual std::unique_ptr<GameModel> createModel(const Setup& setup) const = 0;

    static QString sizeKey(GridSize size);

    /// The seats, for the key of a variant. Empty for a person alone.
    static QString playersKey(const Setup& setup);
    /// Joins the parts that are not empty.
    static QString joinKey(QStringList parts);
    static QString joinName(QStringList parts);

private:
    Traits m_traits;
};

/// « 10 × 10 », which never breaks across lines.
QString sizeName(GridSize size);

} // namespace recre
