#include "core/storage/StandingRepository.h"

#include "core/games/Catalogue.h"
#include "core/storage/DatabaseWorker.h"
#include "core/storage/ResultTable.h"

namespace recre {

using namespace storage;

namespace {

/// The columns that addRow() reads, followed by their FROM clause.
QString standingColumns()
{
    return QString("played, standings.won, standings.stars, results.id IS NOT NULL, %1 FROM variants "
                   "JOIN standings ON standings.variant = variants.id LEFT JOIN results ON results.id = best")
        .arg(results::columns);
}

/// The SQL condition on the profile. It avoids coalesce(), which would stop SQLite from using the index.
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

/// Standings by variant: the whole family's if `profile` is empty, and for every variant if `variant` is empty.
Standings findStandings(Connection& sql, std::optional<ProfileId> profile, const QString& game,
                        const std::optional<QString>& variant = {})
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

/// The results of a daily challenge, best first.
std::vector<Result> resultsOfDay(Connection& sql, const Setup& challenge)
{
    const Variant variant = gameOf(challenge).variant(challenge);
    std::vector<Result> found;
    for (Rows rows = sql.run(
             QString("SELECT %1 FROM results JOIN variants ON variants.id = +variant "
                     "WHERE challenge_day = ? AND game = ? AND key = ? AND profile NOT IN trashed "
                     "ORDER BY score * ?, play_time, results.id")
                 .arg(results::columns),
             {challenge.challengeDay, challenge.game, variant.key, variant.ranking == Ranking::LowestWins ? 1 : -1});
         rows.next();)
        found.push_back(results::take(rows));
    return found;
}

std::optional<Result> bestOfDay(Connection& sql, std::optional<ProfileId> profile, const Setup& challenge)
{
    for (const Result& result : resultsOfDay(sql, challenge)) {
        if (result.profile == profile.value_or(result.profile) && result.performance.score && !result.assisted)
            return result;
    }
    return std::nullopt;
}

std::map<ProfileId, Standing> standingsOfDay(Connection& sql, const Setup& challenge)
{
    std::map<ProfileId, Standing> byProfile;
    for (const Result& result : resultsOfDay(sql, challenge)) {
        Standing& standing = byProfile[result.profile];
        ++standing.tally.played;
        standing.tally.won += result.performance.isWin() ? 1 : 0;
        standing.stars = std::max(standing.stars, result.performance.stars.value_or(0));
        if (!standing.best && result.performance.score && !result.assisted)
            standing.best = result;
    }
    return byProfile;
}

} // namespace

Standing StandingRepository::find(std::optional<ProfileId> profile, const Setup& setup) const
{
    return m_worker.read([&](Connection& sql) -> Standing {
        const QString key = gameOf(setup).variant(setup).key;
        Standing standing = findStandings(sql, profile, setup.game, key)[key];
        if (setup.challengeDay.isValid())
            standing.best = bestOfDay(sql, profile, setup);
        return standing;
    });
}

Standings StandingRepository::byVariant(ProfileId profile, const QString& game) const
{
    return m_worker.read([&](Connection& sql) -> Standings { return findStandings(sql, profile, game); });
}

std::map<ProfileId, Standing> StandingRepository::byProfile(const Setup& setup) const
{
    return m_worker.read([&](Connection& sql) -> std::map<ProfileId, Standing> {
        if (setup.challengeDay.isValid())
            return standingsOfDay(sql, setup);
        Rows rows = sql.run(
            QString("SELECT standings.profile, %1 WHERE game = ? AND key = ? AND standings.profile NOT IN trashed")
                .arg(standingColumns()),
            {setup.game, gameOf(setup).variant(setup).key});
        std::map<ProfileId, Standing> found;
        while (rows.next())
            addRow(found[rows.id<ProfileId>()], rows);
        return found;
    });
}

Tally StandingRepository::tally(std::optional<ProfileId> profile, const QString& game) const
{
    return m_worker.read([&](Connection& sql) -> Tally {
        Rows rows = sql.run("SELECT sum(played), sum(won) FROM variants JOIN standings ON variant = variants.id "
                            "WHERE game = ? AND " +
                                profileClause(profile),
                            {game, profile});
        return rows.next() ? Tally{rows.integer(), rows.integer()} : Tally{};
    });
}

std::map<ProfileId, int> StandingRepository::recordsHeld() const
{
    return m_worker.read([&](Connection& sql) -> std::map<ProfileId, int> {
        std::map<ProfileId, int> held;
        for (Rows rows = sql.run(R"(
                SELECT profile FROM (
                    SELECT profile, row_number() OVER (PARTITION BY variant ORDER BY best_cost, best_time, best) AS place
                    FROM standings WHERE best IS NOT NULL AND profile NOT IN trashed)
                WHERE place = 1)");
             rows.next();)
            ++held[rows.id<ProfileId>()];
        return held;
    });
}

std::vector<PlayedVariant> StandingRepository::playedVariants(const QString& game) const
{
    return m_worker.read([&](Connection& sql) -> std::vector<PlayedVariant> {
        Standings family = findStandings(sql, std::nullopt, game);
        std::vector<PlayedVariant> played;
        for (Rows rows = sql.run("SELECT key, sample, material FROM variants WHERE game = ? ORDER BY key", {game});
             rows.next();) {
            const QString key = rows.text();
            if (const auto sample = unpackSetup(sql, PackedJson::take(rows)); sample && family.contains(key))
                played.push_back({key, *sample, family[key]});
        }
        std::ranges::stable_sort(played, std::greater{},
                                 [](const PlayedVariant& variant) { return variant.family.tally.played; });
        return played;
    });
}

std::optional<Setup> StandingRepository::sampleOf(const QString& game, const QString& variant) const
{
    return m_worker.read([&](Connection& sql) -> std::optional<Setup> {
        Rows rows = sql.run("SELECT sample, material FROM variants WHERE game = ? AND key = ?", {game, variant});
        return rows.next() ? unpackSetup(sql, PackedJson::take(rows)) : std::nullopt;
    });
}

} // namespace recre
