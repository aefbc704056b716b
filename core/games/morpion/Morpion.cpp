#include "core/games/morpion/Morpion.h"

#include "core/games/morpion/Model.h"

namespace recre::morpion {

Morpion::Morpion()
    : BoostableGame({.id = "morpion",
                     .title = "Morpion",
                     .codePrefix = "MN",
                     .minSeats = 2,
                     .maxSeats = 2,
                     .rules = 2,
                     .hasBot = true,
                     .options = OptionList::of<Options>})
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

Variant Morpion::ordinaryVariant(const Setup& setup) const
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
