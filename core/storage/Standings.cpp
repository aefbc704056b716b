#include "core/storage/Standings.h"

#include "core/storage/FinishedGames.h"
#include "core/storage/Setups.h"

namespace recre::storage::standings {

void count(Connection& sql, const Result& result, VariantId variant, Ranking ranking)
{
    const auto& [won, score, stars] = result.performance;
    sql.run("INSERT INTO standings (variant, profile, played, won, stars) VALUES (?, ?, 1, ?, ?) "
            "ON CONFLICT (variant, profile) DO UPDATE "
            "SET played = played + 1, won = won + excluded.won, stars = max(stars, excluded.stars)",
            {variant, result.profile, won, stars.value_or(0)});
    if (!score || result.assisted)
        return;
    const qint64 cost = ranking == Ranking::LowestWins ? *score : -qint64{*score};
    sql.run("UPDATE standings SET best = ?, best_cost = ?, best_time = ? "
            "WHERE variant = ? AND profile = ? AND (best IS NULL OR (best_cost, best_time) > (?, ?))",
            {result.id, cost, result.playTime, variant, result.profile, cost, result.playTime});
}

std::map<QString, Standing> find(Connection& sql, std::optional<ProfileId> profile, const QString& game,
                                 const std::optional<QString>& variant)
{
    Rows rows = sql.run(QString("SELECT key, played, standings.won, standings.stars, results.id IS NOT NULL, %1 "
                                "FROM variants JOIN standings ON standings.variant = variants.id "
                                "LEFT JOIN results ON results.id = best "
                                "WHERE game = ? AND key = coalesce(?, key) "
                                "AND standings.profile = coalesce(?, standings.profile) "
                                "ORDER BY best_cost, best_time, best")
                            .arg(results::columns),
                        {game, variant, profile});
    std::map<QString, Standing> byVariant;
    while (rows.next()) {
        Standing& standing = byVariant[rows.text()];
        standing.tally.played += rows.integer();
        standing.tally.won += rows.integer();
        standing.stars = std::max(standing.stars, rows.integer());
        if (const bool hasBest = rows.flag(); hasBest && !standing.best)
            standing.best = results::take(rows);
    }
    return byVariant;
}

Tally tally(Connection& sql, std::optional<ProfileId> profile, const QString& game)
{
    Rows rows = sql.run("SELECT sum(played), sum(won) FROM variants JOIN standings ON variant = variants.id "
                        "WHERE game = ? AND profile = coalesce(?, profile)",
                        {game, profile});
    return rows.next() ? Tally{rows.integer(), rows.integer()} : Tally{};
}

std::vector<PlayedVariant> playedVariants(Connection& sql, const QString& game)
{
    std::map<QString, Standing> family = find(sql, std::nullopt, game);
    std::vector<PlayedVariant> played;
    for (Rows rows = sql.run("SELECT key, sample FROM variants WHERE game = ? ORDER BY key", {game}); rows.next();) {
        const QString key = rows.text();
        if (const auto sample = decodeSetup(rows.bytes()))
            played.push_back({key, *sample, family[key]});
    }
    std::ranges::stable_sort(played, std::greater{},
                             [](const PlayedVariant& variant) { return variant.family.tally.played; });
    return played;
}

} // namespace recre::storage::standings
