#pragma once

#include "core/storage/Connection.h"
#include "core/storage/Packing.h"
#include "core/storage/Results.h"
#include "core/storage/Standings.h"
#include "core/storage/StoredGames.h"

/// Results, one by one. Storage says what each function does.
namespace recre::storage::results {

/// What take() reads.
inline constexpr auto columns = "results.id, results.profile, results.finished_at, results.won, results.drawn, "
                                "results.score, results.stars, results.play_time, results.assisted";
Result take(Rows& rows);
/// From the columns `won` and `drawn`.
Outcome takeOutcome(Rows& rows);

/// What a row holds besides its Result.
struct Filing {
    QByteArray identity;
    VariantId variant{};
    Ranking ranking = Ranking::LowestWins;
    QString seed;
    QDate challengeDay;
    qint64 replay = 0;
    int seat = 0;
};

bool has(Connection& sql, ProfileId profile, const QByteArray& identity);
std::optional<VariantId> findVariant(Connection& sql, const QString& game, const QString& key);
/// The sample replaces an older one.
VariantId addVariant(Connection& sql, const Setup& sample, const QString& key);
qint64 insertReplay(Connection& sql, const QUuid& sitting, const Packed& packed);
void insertSeat(Connection& sql, qint64 replay, int seat, const Sitter& sitter, Outcome outcome);
/// Gives it an id, and counts it in its standing.
void insert(Connection& sql, Result result, const Filing& filing);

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
