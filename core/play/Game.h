#pragma once

#include "core/play/Digits.h"
#include "core/play/Performance.h"
#include "core/play/Record.h"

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
        int rules = 1;
        /// The options that the command line may set.
        QStringList settings;
    };

    explicit Game(Traits traits) : m_traits(std::move(traits)) {}
    virtual ~Game() = default;
    Q_DISABLE_COPY_MOVE(Game)

    const Traits& traits() const { return m_traits; }
    const QString& id() const { return m_traits.id; }
    const QString& title() const { return m_traits.title; }

    virtual Setup classic() const = 0;
    /// The game that follows `previous`: the same variant, dealt anew.
    virtual Setup next(const Setup& previous, std::uint64_t seed) const;

    /// Changes one of the options named in Traits::settings. Its value is checked when the game starts.
    virtual void set(Setup& setup, const QString& key, const QJsonValue& value) const { setup.options[key] = value; }

    /// All three throw a Refusal for what cannot be played.
    void checkSeatsAndRules(const Setup& setup) const;
    std::unique_ptr<GameModel> start(const Setup& setup) const;
    std::unique_ptr<GameModel> load(const Record& record) const;

    virtual Variant variant(const Setup& setup) const = 0;
    /// A score with its unit, such as « 31 coups ».
    virtual QString scoreText(const Setup& setup, int score) const;

    /// A move as files and the command line write it: `x,y` unless overridden. It holds no space and no `*`.
    virtual QString writeMove(Move move, int seats) const;
    virtual std::optional<Move> readMove(QStringView text, int seats) const;

    /// False for options that no code can hold, such as a personal level.
    virtual bool packOptions(const Setup& setup, Digits& digits) const = 0;
    virtual QJsonObject unpackOptions(Digits& digits) const = 0;

protected:
    Setup makeSetup(const QJsonObject& options, std::vector<Player> players = {Player{}}) const;
    virtual std::unique_ptr<GameModel> createModel(const Setup& setup) const = 0;

    static QString sizeKey(GridSize size);

    /// The seats, for the key and the name of a variant: « adversaire facile ». Empty for a person alone.
    static QString playersKey(const Setup& setup);
    static QString playersName(const Setup& setup);
    /// Joins the parts that are not empty.
    static QString joinKey(QStringList parts);
    static QString joinName(QStringList parts);

private:
    Traits m_traits;
};

/// « 10 × 10 », which never breaks across lines.
QString sizeName(GridSize size);

} // namespace recre
