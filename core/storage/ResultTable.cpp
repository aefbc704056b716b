#include "core/storage/ResultTable.h"

#include "core/games/Catalogue.h"
#include "core/games/quiz/Quiz.h"
#include "core/storage/KnowledgeRepository.h"

namespace recre::storage::results {
namespace {

/// Adds a result to `standings`. With no `ranking` it sets no best score: daily challenges have a best score per day.
void countInStanding(Connection& sql, const Result& result, VariantId variant, std::optional<Ranking> ranking)
{
    const auto& [outcome, score, stars] = result.performance;
    sql.run("INSERT INTO standings (variant, profile, played, won, stars) VALUES (?, ?, 1, ?, ?) "
            "ON CONFLICT (variant, profile) DO UPDATE "
            "SET played = played + 1, won = won + excluded.won, stars = max(stars, excluded.stars)",
            {variant, result.profile, outcome == Outcome::Won, stars.value_or(0)});
    if (!score || !ranking || result.assisted)
        return;
    const qint64 cost = ranking == Ranking::LowestWins ? *score : -qint64{*score};
    sql.run("UPDATE standings SET best = ?, best_cost = ?, best_time = ? "
            "WHERE variant = ? AND profile = ? AND (best IS NULL OR (best_cost, best_time) > (?, ?))",
            {result.id, cost, result.playTime, variant, result.profile, cost, result.playTime});
}

} // namespace

Result take(Rows& rows)
{
    return {
        .id = rows.id<ResultId>(),
        .profile = rows.id<ProfileId>(),
        .finishedAt = utcTime(rows.bigInteger()),
        .performance = {.outcome = takeOutcome(rows), .score = rows.optionalInteger(), .stars = rows.optionalInteger()},
        .playTime = rows.time(),
        .assisted = rows.flag()};
}

Outcome takeOutcome(Rows& rows)
{
    const bool won = rows.flag();
    const bool drawn = rows.flag();
    return won ? Outcome::Won : drawn ? Outcome::Drawn : Outcome::Lost;
}

bool has(Connection& sql, ProfileId profile, const QByteArray& identity)
{
    return sql.number("SELECT 1 FROM results WHERE profile = ? AND identity = ?", {profile, identity}).has_value();
}

std::optional<VariantId> findVariant(Connection& sql, const QString& game, const QString& key)
{
    Rows rows = sql.run("SELECT id FROM variants WHERE game = ? AND key = ?", {game, key});
    return rows.next() ? rows.optionalId<VariantId>() : std::nullopt;
}

VariantId addVariant(Connection& sql, const Setup& sample, const QString& key)
{
    const PackedJson packed = pack(sql, sample);
    sql.run("INSERT INTO variants (game, key, sample, material) VALUES (?, ?, ?, ?) "
            "ON CONFLICT (game, key) DO UPDATE SET sample = excluded.sample, material = excluded.material",
            {sample.game, key, packed.json, packed.material});
    return findVariant(sql, sample.game, key).value_or(VariantId{});
}

qint64 insertReplay(Connection& sql, const QUuid& gameId, const PackedJson& packed, const Lineage& lineage)
{
    return sql
        .run("INSERT INTO replays (sitting, record, material, lineage) VALUES (?, ?, ?, ?)",
             {gameId, packed.json, packed.material, lineage.text()})
        .insertedId();
}

void insertSeat(Connection& sql, qint64 replay, int seat, const Participant& participant, Outcome outcome)
{
    sql.run("INSERT INTO seats (replay, seat, player, profile, won, drawn) "
            "VALUES (?, ?, ?, (SELECT id FROM profiles WHERE id = ?), ?, ?)",
            {replay, seat, playerId(participant.player), participant.profile, outcome == Outcome::Won,
             outcome == Outcome::Drawn});
}

void insert(Connection& sql, Result result, const ResultDetails& details)
{
    const auto& [outcome, score, stars] = result.performance;
    result.id = ResultId{
        sql.run("INSERT INTO results (identity, profile, variant, seed, finished_at, won, drawn, score, stars, "
                "play_time, assisted, challenge_day, replay, seat, shared_file) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                {details.identity, result.profile, details.variant, details.seed, result.finishedAt.toMSecsSinceEpoch(),
                 outcome == Outcome::Won, outcome == Outcome::Drawn, score, stars, result.playTime, result.assisted,
                 details.challengeDay, details.replay, details.seat, details.sharedFile})
            .insertedId()};
    countInStanding(sql, result, details.variant,
                    details.challengeDay.isValid() ? std::nullopt : std::optional(details.ranking));
    if (details.game == quiz::game().id())
        KnowledgeRepository::addTries(sql, result, details.replay, details.seat);
}

void recountStandings(Connection& sql)
{
    std::map<VariantId, std::optional<Ranking>> rankings;
    for (Rows rows = sql.run("SELECT id, sample, material FROM variants"); rows.next();) {
        const auto id = rows.id<VariantId>();
        if (const auto sample = unpackSetup(sql, PackedJson::take(rows)); sample && !sample->challengeDay.isValid())
            rankings[id] = gameOf(*sample).variant(*sample).ranking;
    }
    sql.run("DELETE FROM standings");
    for (Rows rows = sql.run(QString("SELECT variant, %1 FROM results ORDER BY id").arg(columns)); rows.next();) {
        const auto variant = rows.id<VariantId>();
        countInStanding(sql, take(rows), variant, rankings[variant]);
    }
}

} // namespace recre::storage::results
