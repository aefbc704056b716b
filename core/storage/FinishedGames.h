#pragma once

#include "core/storage/Connection.h"
#include "core/storage/Storage.h"

/// Results, one by one.
namespace recre::storage::results {

/// What take() reads.
inline constexpr auto columns = "results.id, results.profile, results.finished_at, results.won, results.score, "
                                "results.stars, results.play_time, results.assisted";
Result take(Rows& rows);

/// Adds it to the standings too. Does nothing if that ending is already there.
void add(Connection& sql, ProfileId profile, const Record& record, const Performance& performance,
         const QDateTime& finishedAt);

std::vector<Result> history(Connection& sql, ProfileId profile, const QString& game, const QString& variant, int count);
std::optional<ResultId> lastOfDeal(Connection& sql, ProfileId profile, const Setup& setup);
/// Throws a Refusal for a game that cannot be decoded.
std::optional<Record> replay(Connection& sql, ResultId result);
Storage::Streak streak(Connection& sql, ProfileId profile, QDate today);

} // namespace recre::storage::results
