#include "core/sessions/WorkDeal.h"

#include "core/games/Catalogue.h"
#include "core/sessions/QuizDeal.h"

namespace recre {

Setup newRoundOf(const WorkProgress& progress, ProfileId pupil, std::uint64_t shortSeed, Storage& storage, QDate today)
{
    const Setup& setup = progress.setup.value();
    if (progress.work.activity == Work::Activity::Code)
        return setup;
    const Setup dealt =
        gameOf(setup).dealt(setup, progress.isPending() ? progress.work.seedOfRound(shortSeed) : shortSeed);
    const Seating seating{dealt, SeatAssignment(dealt.players, {pupil})};
    return readOrEmpty([&] { return std::optional(withChosenRounds(seating, storage, today)); }).value_or(dealt);
}

std::optional<WorkProgress> workPlayedIn(const Setup& setup, ProfileId pupil, Storage& storage)
{
    const auto found = readOrEmpty([&] { return WorkProgress::of(storage, {pupil}); });
    return !found.empty() && found.at(pupil).work.includes(setup) ? std::optional(found.at(pupil)) : std::nullopt;
}

std::optional<ProfileId> firstKeptByWork(const std::vector<ProfileId>& people, const std::optional<Setup>& setup,
                                         Storage& storage)
{
    const auto found = readOrEmpty([&] { return WorkProgress::of(storage, people); });
    // A code for two may need a classmate who has another work.
    const auto isDoneThere = [&setup](const auto& entry) {
        return setup && entry.second.isPending() && entry.second.work.includes(*setup);
    };
    if (std::ranges::any_of(found, isDoneThere))
        return std::nullopt;
    const auto kept = std::ranges::find_if(
        people, [&found](ProfileId person) { return found.contains(person) && found.at(person).shutsOtherGames(); });
    return kept == people.end() ? std::nullopt : std::optional(*kept);
}

} // namespace recre
