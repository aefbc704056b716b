#include "core/database/Schema.h"

#include "core/database/Version2.h"
#include "core/database/Version3.h"

namespace recre::storage {
namespace {

void createProfiles(Connection& sql)
{
    // AUTOINCREMENT prevents the reuse of a deleted profile's id, which another window may still hold.
    sql.run(R"(CREATE TABLE profiles (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        avatar TEXT NOT NULL))");
    sql.run(R"(CREATE TABLE choices (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game TEXT NOT NULL,
        setup BLOB NOT NULL,
        PRIMARY KEY (profile, game)))");
    sql.run(R"(CREATE TABLE games_in_progress (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        slot TEXT NOT NULL,
        aside_slot TEXT NOT NULL,
        sitting TEXT NOT NULL,
        moves INTEGER NOT NULL,
        play_time INTEGER NOT NULL,
        challenge_day TEXT,
        record BLOB NOT NULL,
        PRIMARY KEY (profile, slot)))");
}

void createResults(Connection& sql)
{
    sql.run(R"(CREATE TABLE variants (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        key TEXT NOT NULL,
        sample BLOB NOT NULL,
        UNIQUE (game, key)))");
    sql.run(R"(CREATE TABLE results (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        identity BLOB NOT NULL,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        variant INTEGER NOT NULL REFERENCES variants,
        seed TEXT NOT NULL,
        finished_at INTEGER NOT NULL,
        won INTEGER NOT NULL,
        score INTEGER,
        stars INTEGER,
        play_time INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        challenge_day TEXT,
        UNIQUE (profile, identity)))");
    sql.run("CREATE INDEX results_by_variant ON results (variant, profile)");
    sql.run("CREATE INDEX challenges_won ON results (profile, challenge_day) WHERE won AND challenge_day IS NOT NULL");
    sql.run(R"(CREATE TABLE replays (
        result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
        record BLOB NOT NULL))");
    // `best` is the id of the best result, and `best_cost` its score, negated where the highest score wins.
    sql.run(R"(CREATE TABLE standings (
        variant INTEGER NOT NULL REFERENCES variants,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        played INTEGER NOT NULL,
        won INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        best INTEGER,
        best_cost INTEGER,
        best_time INTEGER,
        PRIMARY KEY (variant, profile)) WITHOUT ROWID)");
}

void toVersion1(Connection& sql, const Progress& /*progress*/)
{
    createProfiles(sql);
    createResults(sql);
}

} // namespace

std::span<const Migration> migrations()
{
    static const auto steps = std::to_array<Migration>({toVersion1, toVersion2, toVersion3});
    return steps;
}

QStringList tablesOf(Connection& sql)
{
    QStringList tables;
    for (Rows rows = sql.run("SELECT name FROM main.sqlite_master WHERE type = 'table' "
                             "ORDER BY name = 'sqlite_sequence'");
         rows.next();)
        tables << rows.text();
    return tables;
}

QStringList columnsOf(Connection& sql, const QString& table)
{
    QStringList columns;
    for (Rows rows = sql.run("SELECT name FROM pragma_table_info(?)", {table}); rows.next();)
        columns << rows.text();
    return columns;
}

std::size_t versionOf(Connection& sql, std::size_t latest)
{
    const qint64 version = sql.number("PRAGMA user_version").value_or(0);
    if (version < 0)
        throw DatabaseError(DatabaseError::Kind::Damaged, "negative schema version");
    if (static_cast<std::size_t>(version) > latest)
        throw DatabaseError(DatabaseError::Kind::Newer, QString("schema version %1").arg(version));
    return static_cast<std::size_t>(version);
}

void migrate(Connection& sql, std::span<const Migration> steps, const Progress& progress,
             const std::function<void(std::size_t oldVersion)>& finish)
{
    if (versionOf(sql, steps.size()) == steps.size())
        return;
    Transaction transaction(sql, Access::Write);
    // Read the version again under the lock, as another window may have just migrated the database.
    const std::size_t oldVersion = versionOf(sql, steps.size());
    const auto missing = steps.subspan(oldVersion);
    try {
        const auto count = static_cast<double>(missing.size());
        for (int done = 0; const Migration& step : missing) {
            step(sql, progress.part(done / count, (done + 1) / count));
            ++done;
        }
        if (finish)
            finish(oldVersion);
    } catch (const DatabaseError& failure) {
        // The migration may be at fault, so avoid a salvage: the file must stay in place for a corrected release.
        if (failure.suggestsDamage())
            throw DatabaseError(DatabaseError::Kind::NotMigrated, failure.what());
        throw;
    }
    // A pragma cannot take a bound parameter.
    sql.run(QString("PRAGMA user_version = %1").arg(steps.size()));
    transaction.commit();
}

} // namespace recre::storage
