#include "core/games/snake/ShippedLevels.h"
#include "core/games/snake/SnakeGame.h"

namespace recre::snake {

Setup SnakeGame::gentlest() const
{
    const ShippedLevel& first = *findShippedLevel(ShippedLevel::campaignBase + 1);
    return setupFor({.level = first.level, .shipped = first.id, .gentle = true}, {SeatType{}});
}

Setup SnakeGame::forTournament(const std::vector<SeatType>& players, Audience /*audience*/) const
{
    constexpr int arena = 6;
    return setupFor({.level = findShippedLevel(arena)->level, .shipped = arena, .rounds = 1}, players);
}

std::optional<DifficultyStep> SnakeGame::step(const Setup& setup, StepDirection way) const
{
    Options options = Options::fromJson(setup.options);
    // A boost changes nothing while all snakes are gentle, so the gentle mode is turned off first.
    if (setup.seatCount() > 1 && !(options.gentle && options.boosts.any() && way == StepDirection::Harder))
        return Game::step(setup, way);
    const ShippedLevel* next = findShippedLevel(options.shipped + 1);
    if (way == StepDirection::Harder && setup.seatCount() == 1 && next != nullptr &&
        options.shipped > ShippedLevel::campaignBase)
        return DifficultyStep{withLevel(setup, next->level, next->id), tr("Niveau suivant"), true};
    if (std::exchange(options.gentle, way == StepDirection::Easier) == (way == StepDirection::Easier))
        return std::nullopt;
    options.speed = Speed::Normal;
    return DifficultyStep{setupFor(options, setup.players),
                          options.gentle ? tr("En mode doux") : tr("Sans le mode doux")};
}

std::vector<Achievement> SnakeGame::achievements() const
{
    return {{"snail", tr("Gagnez le premier niveau de la campagne de Snake."), "^101\\b"},
            {"cherry", tr("Gagnez trois étoiles à Snake."), {}, 1, 3},
            {"carrot", tr("Gagnez le niveau 5 de Snake."), "^105\\b"},
            {"penguin", tr("Gagnez le niveau 12 de Snake, sur la banquise."), "^112\\b"},
            {"rocket", tr("Gagnez le dernier niveau de Snake."), "^124\\b"}};
}

std::vector<Challenge> SnakeGame::challenges(Audience audience) const
{
    const auto onLevel = [this, audience](int number, Speed speed = Speed::Normal) {
        const ShippedLevel& shipped = shippedLevel(ShippedLevel::campaignBase + number);
        return setupFor(
            {.level = shipped.level, .shipped = shipped.id, .gentle = audience == Audience::SmallChild, .speed = speed},
            {SeatType{}});
    };
    if (audience == Audience::SmallChild)
        return {{tr("Entre les rochers."), onLevel(2)}, {tr("Un grand sourire."), onLevel(4)}};
    return {{tr("À toute vitesse."), onLevel(1, Speed::Fast)},
            {tr("Ça glisse !"), onLevel(11, Speed::Slow)},
            {tr("Un monde sans bords."), onLevel(5)},
            {tr("Des passages secrets."), onLevel(15, Speed::Slow)}};
}

} // namespace recre::snake
