#pragma once

#include "core/database/Connection.h"
#include "core/storage/Lineage.h"
#include "core/storage/Packing.h"
#include "core/storage/Results.h"
namespace recre::storage {

enum class VariantId : qint64 {};
/// A row of the table `shared_files`.
enum class SharedFileId : qint64 {};

} // namespace recre::storage

/// SQL helpers for `results`, `replays`, `seats`, `variants` and `standings`, used by the repositories and cartables.
namespace recre::storage::results {

/// The columns to select for take().
inline constexpr auto columns = "results.id, results.profile, results.finished_at, results.won, results.drawn, "
                                "results.score, results.stars, results.play_time, results.assisted";
Result take(Rows& rows);
/// Reads the next two columns, which must be `won` and `drawn`.
Outcome takeOutcome(Rows& rows);

/// The columns of a `results` row that are not in Result.
struct ResultDetails {
    QByteArray identity;
    VariantId variant{};
    Ranking ranking = Ranking::LowestWins;
    QString seed;
    QDate challengeDay;
    qint64 replay = 0;
    int seat = 0;
    /// The file of the shared folder that holds the result, if any.
    std::optional<SharedFileId> sharedFile;
    /// The Game::id().
    QString game;
};

bool has(Connection& sql, ProfileId profile, const QByteArray& identity);
std::optional<VariantId> findVariant(Connection& sql, const QString& game, const QString& key);
/// Adds the variant, or replaces its sample setup if the variant exists.
VariantId addVariant(Connection& sql, const Setup& sample, const QString& key);
qint64 insertReplay(Connection& sql, const QUuid& gameId, const PackedJson& packed, const Lineage& lineage);
void insertSeat(Connection& sql, qint64 replay, int seat, const Participant& participant, Outcome outcome);
/// Inserts the result under a new id, and updates the profile's standing and what they know.
void insert(Connection& sql, Result result, const ResultDetails& details);

/// Rebuilds the `standings` table from the results.
void recountStandings(Connection& sql);

} // namespace recre::storage::results
