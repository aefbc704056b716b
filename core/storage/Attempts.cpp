#include "core/storage/Attempts.h"

#include "core/play/UserError.h"
#include "core/storage/Packing.h"
#include "core/storage/ProfileTable.h"
#include "core/storage/ResultTable.h"
#include "core/storage/StoredGames.h"

namespace recre::storage::attempts {
namespace {

std::optional<Record> acceptedRecord(Connection& sql, const PackedJson& packed, const AttemptFilter& filter,
                                     int& unreadable)
{
    try {
        Record record = unpackRecord(sql, packed);
        return filter.accepts(record.setup) ? std::optional(std::move(record)) : std::nullopt;
    } catch (const UserError&) {
        ++unreadable;
        return std::nullopt;
    }
}

void addFinished(Connection& sql, VariantId variant, const AttemptFilter& filter, Attempts& found)
{
    const auto seed = filter.seed ? std::optional(QString::number(*filter.seed)) : std::nullopt;
    for (Rows rows = sql.run(QString("SELECT record, material, seat, %1 FROM results "
                                     "LEFT JOIN replays ON replays.id = replay "
                                     "WHERE variant = ? AND seed = coalesce(?, seed) ORDER BY finished_at")
                                 .arg(results::columns),
                             {variant, seed});
         rows.next();) {
        if (auto record = acceptedRecord(sql, PackedJson::take(rows), filter, found.unreadable)) {
            const int seat = rows.integer();
            const Result result = results::take(rows);
            found.list.push_back(
                {result.profile, seat, AttemptStatus::Finished, std::move(*record), result.performance});
        }
    }
}

void addUnfinished(Connection& sql, const AttemptFilter& filter, Attempts& found)
{
    // Undecodable games in progress are not counted: their variant is unknown, and resuming them reports the error.
    int unreadable = 0;
    for (Rows rows = sql.run("SELECT record, material, play_time, abandoned, roster FROM sittings "
                             "WHERE game = ? ORDER BY moves DESC",
                             {filter.game});
         rows.next();) {
        auto record = acceptedRecord(sql, PackedJson::take(rows), filter, unreadable);
        if (!record)
            continue;
        record->playTime = rows.time();
        const AttemptStatus advance = rows.flag() ? AttemptStatus::GivenUp : AttemptStatus::UnderWay;
        const SeatAssignment participants = profiles::participantsOf(sql, record->setup.players, rows.text());
        for (int seat = 0; seat < participants.size(); ++seat) {
            // Skip duplicates: a game is also stored in an earlier state if undone after ending, or in another window.
            const auto profile = participants[seat].profile;
            const auto isSameGame = [&](const Attempt& other) {
                return other.profile == profile && other.record.id == record->id;
            };
            if (profile && std::ranges::none_of(found.list, isSameGame))
                found.list.push_back({*profile, seat, advance, *record});
        }
    }
}

} // namespace

Attempts find(Connection& sql, const AttemptFilter& filter)
{
    Attempts found;
    for (Rows rows = sql.run("SELECT id, sample, material FROM variants WHERE game = ?", {filter.game}); rows.next();) {
        const auto variant = rows.id<VariantId>();
        const auto sample = unpackSetup(sql, PackedJson::take(rows));
        if (sample && isErased(*sample))
            continue;
        if (filter.seed || (sample && filter.accepts(*sample)))
            addFinished(sql, variant, filter, found);
    }
    addUnfinished(sql, filter, found);
    return found;
}

std::vector<Setup> sharedDeals(Connection& sql, int count)
{
    std::vector<Setup> deals;
    // Beside max(), SQLite takes a bare column from the row that holds the maximum.
    for (Rows rows = sql.run("SELECT record, material FROM (SELECT replay, max(finished_at) AS latest FROM results "
                             "GROUP BY variant, seed HAVING count(DISTINCT profile) > 1 AND count(DISTINCT replay) > 1 "
                             "ORDER BY latest DESC LIMIT (?)) JOIN replays ON id = replay ORDER BY latest DESC",
                             {count});
         rows.next();) {
        if (auto setup = unpackSetupOfRecord(sql, PackedJson::take(rows)))
            deals.push_back(std::move(*setup));
    }
    return deals;
}

} // namespace recre::storage::attempts
