#include "core/games/morpion/Morpion.h"

#include "core/games/morpion/Model.h"

namespace recre::morpion {
namespace {

constexpr int lineLengths = Options::maxLine - Options::minLine + 1;

} // namespace

Morpion::Morpion()
    : BoostableGame({.id = "morpion",
                     .title = "Morpion",
                     .codePrefix = "MN",
                     .minSeats = 2,
                     .maxSeats = 2,
                     .rules = 2,
                     .settings = {"size", "line", "exact", "first", Boosts::option}})
{
}

Setup Morpion::classic() const
{
    return setupFor({}, {SeatType{}, SeatType{BotLevel::Normal}});
}

Setup Morpion::withPlayers(Setup setup, const std::vector<SeatType>& players) const
{
    // Two people take turns to start; against the computer, the crosses start.
    Options options = Options::fromJson(BoostableGame::withPlayers(setup, players).options);
    const bool isShared = std::ranges::count_if(players, &SeatType::isPerson) > 1;
    if (isShared != (setup.personCount() > 1))
        options = {.rules = options.rules, .alternate = isShared, .boosts = options.boosts};
    return setupFor(options, players);
}

Variant Morpion::variant(const Setup& setup) const
{
    const Options options = Options::fromJson(setup.options);
    const Rules& rules = options.rules;
    const QString key = joinKey({sizeKey(rules.size), QString::number(rules.line), rules.exact ? "exact" : "",
                                 playersKey(setup), options.boosts.key(setup.players)});
    QString board = tr("%1 à la suite sur %2").arg(rules.line).arg(sizeName(rules.size));
    if (rules == Rules{})
        board = tr("Classique");
    else if (Rules{rules.size, rules.line} == fiveInARow)
        board = tr("Morpion d’écolier");
    return {key,
            joinName({board, rules.exact ? tr("cinq tout juste") : "", playersName(setup), options.boosts.name()})};
}

Setup Morpion::withNextStarter(Setup setup) const
{
    if (Options options = Options::fromJson(setup.options); options.alternate) {
        options.first = other(options.first);
        setup.options = options.toJson();
    }
    return setup;
}

bool Morpion::packOptions(const Setup& setup, CodePacker& digits) const
{
    const Options options = Options::fromJson(setup.options);
    digits.putSize(options.rules.size, Options::minSide, Options::maxSide);
    digits.put(options.rules.line - Options::minLine, lineLengths);
    digits.put(options.rules.exact, 2);
    digits.put(options.first, 2);
    digits.put(options.alternate, 2);
    options.boosts.put(digits);
    return true;
}

QJsonObject Morpion::unpackOptions(CodePacker& digits) const
{
    const Rules rules{digits.takeSize(Options::minSide, Options::maxSide), Options::minLine + digits.take(lineLengths),
                      digits.take<bool>(2)};
    return Options{rules, digits.take<Mark>(2), digits.take<bool>(2), Boosts::take(digits)}.toJson();
}

std::unique_ptr<GameModel> Morpion::createModel(const Setup& setup) const
{
    return std::make_unique<Model>(*this, setup);
}

const Morpion& game()
{
    static const Morpion instance;
    return instance;
}

} // namespace recre::morpion
