#include "core/storage/Standings.h"

#include "core/games/Catalogue.h"
#include "core/storage/FinishedGames.h"
#include "core/storage/Packing.h"

namespace recre::storage::standings {
namespace {

/// What addRow() reads, and where from.
QString standingColumns()
{
    return QString("played, standings.won, standings.stars, results.id IS NOT NULL, %1 FROM variants "
                   "JOIN standings ON standings.variant = variants.id LEFT JOIN results ON results.id = best")
        .arg(results::columns);
}

/// Spelled out, as SQLite would not use its index under a coalesce().
QString profileClause(std::optional<ProfileId> profile)
{
    return QString(profile ? "standings.profile = ?" : "? IS NULL") + " AND standings.profile NOT IN trashed";
}

void addRow(Standing& standing, Rows& rows)
{
    standing.tally.played += rows.integer();
    standing.tally.won += rows.integer();
    standing.stars = std::max(standing.stars, rows.integer());
    if (const bool hasBest = rows.flag(); hasBest && !standing.best)
        standing.best = results::take(rows);
}

} // namespace

void count(Connection& sql, const Result& result, VariantId variant, std::optional<Ranking> ranking)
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

void recount(Connection& sql)
{
    std::map<VariantId, std::optional<Ranking>> rankings;
    for (Rows rows = sql.run("SELECT id, sample, material FROM variants"); rows.next();) {
        const auto id = rows.id<VariantId>();
        if (const auto sample = unpackSetup(sql, Packed::take(rows)); sample && !sample->challengeDay.isValid())
            rankings[id] = gameOf(*sample).variant(*sample).ranking;
    }
    sql.run("DELETE FROM standings");
    for (Rows rows = sql.run(QString("SELECT variant, %1 FROM results ORDER BY id").arg(results::columns));
         rows.next();) {
        const auto variant = rows.id<VariantId>();
        count(sql, results::take(rows), variant, rankings[variant]);
    }
}

Standings find(Connection& sql, std::optional<ProfileId> profile, const QString& game,
               const std::optional<QString>& variant)
{
    Rows rows = sql.run(
        QString("SELECT key, %1 WHERE game = ? AND key = coalesce(?, key) AND %2 ORDER BY best_cost, best_time, best")
            .arg(standingColumns(), profileClause(profile)),
        {game, variant, profile});
    Standings byVariant;
    while (rows.next())
        addRow(byVariant[rows.text()], rows);
    return byVariant;
}

std::map<ProfileId, Standing> byProfile(Connection& sql, const QString& game, const QString& variant)
{
    Rows rows =
        sql.run(QString("SELECT standings.profile, %1 WHERE game = ? AND key = ? AND standings.profile NOT IN trashed")
                    .arg(standingColumns()),
                {game, variant});
    std::map<ProfileId, Standing> found;
    while (rows.next())
        addRow(found[rows.id<ProfileId>()], rows);
    return found;
}

Tally tally(Connection& sql, std::optional<ProfileId> profile, const QString& game)
{
    Rows rows = sql.run("SELECT sum(played), sum(won) FROM variants JOIN standings ON variant = variants.id "
                        "WHERE game = ? AND " +
                            profileClause(profile),
                        {game, profile});
    return rows.next() ? Tally{rows.integer(), rows.integer()} : Tally{};
}

std::optional<Setup> sampleOf(Connection& sql, const QString& game, const QString& variant)
{
    Rows rows = sql.run("SELECT sample, material FROM variants WHERE game = ? AND key = ?", {game, variant});
    return rows.next() ? unpackSetup(sql, Packed::take(rows)) : std::nullopt;
}

std::vector<PlayedVariant> playedVariants(Connection& sql, const QString& game)
{
    Standings family = find(sql, std::nullopt, game);
    std::vector<PlayedVariant> played;
    for (Rows rows = sql.run("SELECT key, sample, material FROM variants WHERE game = ? ORDER BY key", {game});
         rows.next();) {
        const QString key = rows.text();
        if (const auto sample = unpackSetup(sql, Packed::take(rows)); sample && family.contains(key))
            played.push_back({key, *sample, family[key]});
    }
    std::ranges::stable_sort(played, std::greater{},
                             [](const PlayedVariant& variant) { return variant.family.tally.played; });
    return played;
}

} // namespace recre::storage::standings
