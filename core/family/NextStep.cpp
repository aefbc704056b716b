#include "core/family/NextStep.h"

#include "core/games/Catalogue.h"

namespace recre {
namespace {

bool isPoor(const Result& result)
{
    // An endless game always ends in a crash, and a puzzle never in a defeat.
    const auto& [outcome, score, stars] = result.performance;
    return (outcome == Outcome::Lost && !score) || (stars == 1 && !result.assisted);
}

bool isFair(const Result& result)
{
    return result.performance.isWin() && !isPoor(result);
}

bool isClear(const Result& result)
{
    return isFair(result) && !result.assisted && result.performance.stars.value_or(3) == 3;
}

std::optional<DifficultyStep> harderStep(const Setup& setup, Audience audience)
{
    const Game& game = gameOf(setup);
    const int seat = setup.firstPerson();
    if (audience != Audience::SmallChild || !game.isBoosted(setup, seat))
        return game.step(setup, StepDirection::Harder);
    auto step = game.step(game.withBoost(setup, seat, false), StepDirection::Harder);
    if (step)
        step->setup = game.withBoost(step->setup, seat, true);
    return step;
}

} // namespace

std::optional<DifficultyStep> stepAfter(const Setup& setup, std::span<const Result> latest, Audience audience)
{
    const auto allOfLast = [latest](std::size_t count, auto holds) {
        return latest.size() >= count && std::ranges::all_of(latest.last(count), holds);
    };
    if (latest.empty() || setup.personCount() != 1)
        return std::nullopt;
    auto harder = harderStep(setup, audience);
    if (harder &&
        ((harder->isSequel && latest.back().performance.isWin()) || isClear(latest.back()) || allOfLast(2, isFair)))
        return harder;
    return allOfLast(poorGamesInARow, isPoor) ? gameOf(setup).step(setup, StepDirection::Easier) : std::nullopt;
}

Setup nextSetupFor(Setup last, const Profile& profile, Storage& storage)
{
    const Game& game = gameOf(last);
    const auto historyAt = [&](const Setup& setup) {
        return storage.results().history(profile.id, game.id(), game.variant(setup).key, poorGamesInARow);
    };
    Standings standings = storage.standings().byVariant(profile.id, game.id());
    for (auto step = game.step(last, StepDirection::Harder);
         step && step->isSequel && standings[game.variant(last).key].tally.won > 0;
         step = game.step(last, StepDirection::Harder))
        last = step->setup;
    if (profile.audience != Audience::SmallChild)
        return last;

    const std::vector<Result> latest = historyAt(last);
    const auto step = stepAfter(last, latest, profile.audience);
    if (!step)
        return last;
    // Do not step back to a setup that was played more recently than this one.
    const std::vector<Result> there = historyAt(step->setup);
    return there.empty() || there.back().id < latest.back().id ? step->setup : last;
}

} // namespace recre
