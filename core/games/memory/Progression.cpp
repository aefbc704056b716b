#include "core/games/memory/Memory.h"

namespace recre::memory {

Setup Memory::gentlest() const
{
    return setupFor({.size = usualTables.front()}, {SeatType{}});
}

Setup Memory::forTournament(const std::vector<SeatType>& players, Audience audience) const
{
    // With an odd number of pairs, two players cannot draw.
    const bool isSmall = audience == Audience::SmallChild || players.size() == 2;
    return setupFor({.size = isSmall ? GridSize{5, 3} : GridSize{6, 3}}, players);
}

std::optional<DifficultyStep> Memory::step(const Setup& setup, StepDirection way) const
{
    if (setup.seatCount() > 1)
        return Game::step(setup, way);
    Options options = Options::fromJson(setup.options);
    const auto size = nextInDifficulty(usualTables, options.size, way, &GridSize::area);
    if (!size || size->area() / 2 > options.deck.pairCount())
        return std::nullopt;
    options.size = *size;
    return DifficultyStep{setupFor(options, setup.players),
                          way == StepDirection::Harder ? tr("Table plus grande") : tr("Table plus petite")};
}

std::vector<Achievement> Memory::achievements() const
{
    return {{"cat", tr("Gagnez une partie de Memory.")},
            {"strawberry", tr("Gagnez trois étoiles à Memory."), {}, 1, 3},
            {"whale", tr("Videz une table de 6 × 6 à Memory."), "^6x6/[^+]*$"},
            {"owl", tr("Gagnez à Memory avec des lettres, des nombres ou des mots."),
             "/(letters|numbers|products|words|pairs)\\b"},
            {"elephant", tr("Battez l’expert à Memory, sans aide."), "expert\\+(?!.*/boost)", 1, 0, true}};
}

std::vector<Challenge> Memory::challenges(Audience audience) const
{
    const auto alone = [this](const Options& options) { return setupFor(options, {SeatType{}}); };
    if (audience == Audience::SmallChild)
        return {{tr("Deux cartes de plus."), alone({{4, 2}})},
                {tr("Des points à compter."), alone({{3, 2}, {Deck::Kind::Numbers}})}};
    return {{tr("Une seconde pour retenir."), alone({.size = {6, 4}, .hideAfterSeconds = 1})},
            {tr("Majuscules et minuscules."), alone({{5, 4}, {Deck::Kind::Letters}})},
            {tr("Un duel de mémoire."), setupFor({{6, 3}}, {SeatType{}, SeatType{BotLevel::Easy}})},
            {tr("Des mots et des images."), alone({{4, 4}, {Deck::Kind::Words}})}};
}

} // namespace recre::memory
