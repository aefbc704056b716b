#include "core/games/proximity/Campaign.h"
#include "core/games/proximity/Proximity.h"

namespace recre::proximity {

namespace {

std::optional<DifficultyStep> stepInSeries(const Options& options, StepDirection way)
{
    if (way == StepDirection::Easier || options.puzzle + options.lesson == 0)
        return std::nullopt;
    if (const int rank = rankOf(options.part()); options.lesson > 0 && rank < std::ssize(partsInOrder))
        return DifficultyStep{game().setupFor(optionsOf(partsInOrder[rank])), Proximity::tr("Suite de la leçon"), true};
    if (options.lesson == 0 && options.puzzle < std::ssize(campaign()))
        return DifficultyStep{game().setupFor(campaign()[options.puzzle].options), Proximity::tr("Énigme suivante"),
                              true};
    return DifficultyStep{game().classic(), Proximity::tr("Grille classique"), true};
}

} // namespace

Setup Proximity::gentlest() const
{
    return setupFor(campaign().front().options);
}

Setup Proximity::forTournament(const std::vector<SeatType>& players, Audience audience) const
{
    const bool isSmall = audience == Audience::SmallChild;
    return withPlayers(setupFor(Options::square(isSmall ? 3 : 5, Difficulty::Easy)), players);
}

std::optional<DifficultyStep> Proximity::step(const Setup& setup, StepDirection way) const
{
    const Options options = Options::fromJson(setup.options);
    if (options.tiles)
        return stepInSeries(options, way);
    const auto next = nextInDifficulty(usualGrids(), options, way, [](const Options& grid) {
        return grid.maxClicks().value_or(grid.shape.size.area() / 2);
    });
    if (!next)
        return std::nullopt;
    return DifficultyStep{setupFor(*next),
                          way == StepDirection::Harder ? tr("Grille plus dure") : tr("Grille plus facile")};
}

std::vector<Achievement> Proximity::achievements() const
{
    return {{"ladybird", tr("Gagnez une partie de Proximity.")},
            {"mushroom", tr("Gagnez trois étoiles à Proximity."), {}, 1, 3},
            {"butterfly", tr("Résolvez dix énigmes de Proximity."), "^puzzle/", 10},
            {"moon", tr("Résolvez la grille classique de Proximity, sans aide."), "^10x10$", 1, 0, true},
            {"key", tr("Résolvez les quarante énigmes de Proximity."), "^puzzle/", 40}};
}

std::vector<Challenge> Proximity::challenges(Audience audience) const
{
    if (audience == Audience::SmallChild)
        return {{tr("Une toute petite grille."), setupFor(Options::square(3, Difficulty::Easy))},
                {tr("Une grille en longueur."), setupFor({{.size = {4, 3}}, Difficulty::Easy})}};
    return {{tr("Un long couloir."), setupFor({{.size = {9, 3}}, Difficulty::Hard})},
            {tr("Petite, mais coriace."), setupFor(Options::square(5, Difficulty::Any))},
            {tr("Sans le coin fléché."), setupFor({{{6, 6}, false}, Difficulty::Medium})}};
}

} // namespace recre::proximity
