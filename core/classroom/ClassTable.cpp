#include "core/classroom/ClassTable.h"

#include "core/games/Catalogue.h"
#include "core/games/memory/Memory.h"
#include "core/play/UserError.h"
#include "core/storage/Storage.h"

#include <QCollator>

#include <map>

namespace recre {
namespace {

/// The number of misses, by pair name and then by profile.
using MissCounts = std::map<QString, std::map<ProfileId, int>>;

/// A sort key for attempts: the lowest is the best.
auto rankOf(const Attempt& attempt)
{
    const Record& record = attempt.record;
    const auto& [outcome, score, stars] = attempt.performance;
    const int sense = gameOf(record.setup).variant(record.setup).ranking == Ranking::LowestWins ? 1 : -1;
    const bool isFinished = attempt.advance == AttemptStatus::Finished;
    return std::tuple(attempt.advance, isFinished && record.assisted, -static_cast<int>(outcome), -stars.value_or(0),
                      !score, sense * score.value_or(0), isFinished ? record.playTime.count() : -record.cursor);
}

void addAttempt(ClassTable::Pupil& pupil, const Attempt& attempt, const std::optional<PairReview>& review,
                MissCounts& misses)
{
    if (!pupil.best || rankOf(attempt) < rankOf(*pupil.best)) {
        pupil.best = attempt;
        pupil.review = review;
    }
    ++pupil.games;
    if (!review)
        return;
    for (const QString& pair : review->missed) {
        ++pupil.misses;
        ++misses[pair][attempt.profile];
    }
}

std::vector<ClassTable::MissedPair> mostMissed(const MissCounts& misses)
{
    std::vector<ClassTable::MissedPair> pairs;
    pairs.reserve(misses.size());
    for (const auto& [name, byPupil] : misses) {
        pairs.push_back({name, 0, static_cast<int>(byPupil.size())});
        for (const auto& [pupil, times] : byPupil)
            pairs.back().times += times;
    }
    std::ranges::stable_sort(pairs, std::greater(),
                             [](const auto& pair) { return std::pair(pair.times, pair.pupils); });
    return pairs;
}

} // namespace

ClassTable ClassTable::of(const Assignment& assignment, Storage& storage,
                          const std::optional<std::vector<ProfileId>>& onlyPupils)
{
    const Attempts attempts = storage.results().attempts(assignment.filter());
    ClassTable table{.hasPairs = assignment.filter().game == memory::game().id(), .unreadable = attempts.unreadable};
    for (const Profile& profile : storage.profiles().withoutPlaceholder()) {
        if (!onlyPupils || std::ranges::count(*onlyPupils, profile.id) > 0)
            table.pupils.push_back({profile});
    }

    MissCounts misses;
    for (const Attempt& attempt : attempts.list) {
        const auto pupil =
            std::ranges::find(table.pupils, attempt.profile, [](const Pupil& other) { return other.profile.id; });
        if (pupil == table.pupils.end())
            continue;
        try {
            addAttempt(*pupil, attempt,
                       table.hasPairs ? std::optional(PairReview::of(attempt.record, attempt.seat)) : std::nullopt,
                       misses);
        } catch (const UserError&) {
            ++table.unreadable;
        }
    }
    table.missed = mostMissed(misses);

    // The system's locale may be C, which puts Élodie after Zoé.
    QCollator alphabet(QLocale::French);
    alphabet.setNumericMode(true);
    std::ranges::stable_sort(table.pupils, [&alphabet](const Pupil& one, const Pupil& other) {
        return one.advance() != other.advance() ? one.advance() < other.advance()
                                                : alphabet(one.profile.name, other.profile.name);
    });
    return table;
}

int ClassTable::count(AttemptStatus advance) const
{
    return static_cast<int>(std::ranges::count(pupils, advance, &Pupil::advance));
}

} // namespace recre
