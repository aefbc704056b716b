#pragma once

#include "core/storage/Connection.h"
#include "core/storage/Results.h"
#include "core/storage/StoredGames.h"

/// Results, one by one. Storage says what each function does.
namespace recre::storage::results {

/// What take() reads.
inline constexpr auto columns = "results.id, results.profile, results.finished_at, results.won, results.drawn, "
                                "results.score, results.stars, results.play_time, results.assisted";
Result take(Rows& rows);

/// A result for each seated profile that lacks this ending, with its standing, and one game more in their series.
void add(Connection& sql, const SeatedGame& game, const std::vector<Performance>& performances,
         const QDateTime& finishedAt);

std::vector<Result> history(Connection& sql, ProfileId profile, const QString& game, const QString& variant, int count);
std::optional<Result> bestOfDay(Connection& sql, std::optional<ProfileId> profile, const Setup& challenge);
/// Throws a Refusal for a game that cannot be decoded.
std::optional<SeatedGame> replay(Connection& sql, ResultId result);
std::map<ProfileId, Standing> ofDay(Connection& sql, const Setup& challenge);
std::vector<QDate> challengesWon(Connection& sql, ProfileId profile);
std::vector<Duel> duels(Connection& sql, ProfileId profile);

} // namespace recre::storage::results
