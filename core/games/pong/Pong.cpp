#include "core/games/pong/Pong.h"

#include "core/games/pong/Model.h"

#include <QVarLengthArray>

namespace recre::pong {

Pong::Pong()
    : Game({.id = "pong",
            .title = "Pong",
            .codePrefix = "PG",
            .maxSeats = 2,
            .rules = 2,
            .hasBot = true,
            .options = OptionList::of<Options>})
{
}

Setup Pong::classic() const
{
    return setupFor({}, {SeatType{}, SeatType{BotLevel::Easy}});
}

Setup Pong::withPlayers(Setup setup, const std::vector<SeatType>& players) const
{
    Options options = Options::fromJson(setup.options);
    options.startsRight = options.startsRight && players == setup.players;
    // A seat whose player changes loses its handicap.
    for (const std::size_t seat : {leftSeat, rightSeat}) {
        if (seat >= std::min(players.size(), setup.players.size()) || players[seat] != setup.players[seat])
            options.paddles[seat] = PaddleSize::Normal;
    }
    return setupFor(options, players);
}

Setup Pong::withNextStarter(Setup setup) const
{
    Options options = Options::fromJson(setup.options);
    options.startsRight = setup.personCount() > 1 && !options.startsRight;
    setup.options = options.toJson();
    return setup;
}

Setup Pong::rotated(Setup setup) const
{
    Options options = Options::fromJson(setup.options);
    std::swap(options.paddles[leftSeat], options.paddles[rightSeat]);
    setup.options = options.toJson();
    return Game::rotated(setup);
}

Setup Pong::withBoost(Setup setup, int seat, bool isBoosted) const
{
    if (isBoosted == Pong::isBoosted(setup, seat))
        return setup;
    Options options = Options::fromJson(setup.options);
    options.paddles[seat] = isBoosted ? PaddleSize::Large : PaddleSize::Normal;
    setup.options = options.toJson();
    return setup;
}

bool Pong::isBoosted(const Setup& setup, int seat) const
{
    return Options::fromJson(setup.options).paddles[seat] >= PaddleSize::Large;
}

QString Pong::handicapName(const Setup& setup, int seat) const
{
    const std::array names{QString(), tr("petite raquette"), tr("grande raquette"), tr("raquette géante")};
    return names[static_cast<std::size_t>(Options::fromJson(setup.options).paddles[seat])];
}

Variant Pong::ordinaryVariant(const Setup& setup) const
{
    Options options = Options::fromJson(setup.options);
    // A handicap is the same on either side of the court, and a wall has none.
    if (setup.seatCount() == 1)
        options.paddles[rightSeat] = PaddleSize::Normal;
    else if (setup.firstPerson() == rightSeat)
        std::swap(options.paddles[leftSeat], options.paddles[rightSeat]);
    const QString rebound = options.rebound == Rebound::Classic ? tr("Classique") : tr("Arcade");
    const QString reboundKey = idOf(options.rebound, Options::reboundIds);
    const QString handicap = options.paddles == Options{}.paddles ? "" : tr("avec handicap");
    const QString paddlesKey =
        idOf(options.paddles[0], Options::paddleIds) + '-' + idOf(options.paddles[1], Options::paddleIds);
    if (setup.seatCount() == 1) {
        return {joinKey({reboundKey, "wall", paddlesKey, playersKey(setup)}),
                joinName({rebound, tr("contre le mur"), playersName(setup), handicap}), Ranking::HighestWins};
    }
    const QString length =
        options.pointsToWin == Options{}.pointsToWin ? "" : tr("en %1 points").arg(options.pointsToWin);
    return {joinKey({reboundKey, QString::number(options.pointsToWin), paddlesKey, playersKey(setup)}),
            joinName({rebound, playersName(setup), length, handicap}), Ranking::HighestWins};
}

QString Pong::scoreText(const Setup& setup, int score) const
{
    return setup.seatCount() == 1 ? tr("%n renvois", nullptr, score) : tr("%n points d’avance", nullptr, score);
}

// An hour with the mouse is 400,000 moves. Qt's number conversions would take 0.1 s for them, hence the manual digits.
static_assert(maxStrides <= 9, "strides are written as one digit");

QString Pong::writeMove(Move move, int seats) const
{
    QVarLengthArray<QChar, 16> text;
    for (int seat = 0; seat < seats; ++seat) {
        const int strides = static_cast<int>(move.input(seat));
        if (seat > 0)
            text.append(u',');
        if (strides < 0)
            text.append(u'-');
        text.append(QChar('0' + std::abs(strides)));
    }
    return QString(text.data(), text.size());
}

std::optional<Move> Pong::readMove(QStringView text, int seats) const
{
    const auto skip = [&text](QChar sign) {
        const bool isThere = !text.isEmpty() && text.front() == sign;
        text = text.sliced(isThere ? 1 : 0);
        return isThere;
    };
    Move move;
    for (int seat = 0; seat < seats; ++seat) {
        if (seat > 0 && !skip(u','))
            return std::nullopt;
        const int way = skip(u'-') ? -1 : 1;
        const int strides = text.isEmpty() ? -1 : text.front().unicode() - '0';
        if (strides < 0 || strides > maxStrides)
            return std::nullopt;
        move.setInput(seat, static_cast<Input>(way * strides));
        text = text.sliced(1);
    }
    return text.isEmpty() ? std::optional(move) : std::nullopt;
}

std::unique_ptr<GameModel> Pong::createModel(const Setup& setup) const
{
    return std::make_unique<Model>(*this, setup);
}

const Pong& game()
{
    static const Pong instance;
    return instance;
}

} // namespace recre::pong
