#pragma once

#include "core/database/Connection.h"
#include "core/storage/Packing.h"
#include "core/storage/Results.h"
namespace recre::storage {

enum class VariantId : qint64 {};

} // namespace recre::storage

/// The rows of `results`, `replays`, `seats`, `variants` and `standings`, for the repositories and for cartables.
namespace recre::storage::results {

/// What take() reads.
inline constexpr auto columns = "results.id, results.profile, results.finished_at, results.won, results.drawn, "
                                "results.score, results.stars, results.play_time, results.assisted";
Result take(Rows& rows);
/// From the columns `won` and `drawn`.
Outcome takeOutcome(Rows& rows);

/// What a row holds besides its Result.
struct ResultDetails {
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
qint64 insertReplay(Connection& sql, const QUuid& session, const Packed& packed);
void insertSeat(Connection& sql, qint64 replay, int seat, const Participant& participant, Outcome outcome);
/// Gives it an id, and counts it in its standing.
void insert(Connection& sql, Result result, const ResultDetails& details);

/// Makes all the standings again from the results.
void recountStandings(Connection& sql);

} // namespace recre::storage::results
