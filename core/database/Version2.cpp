#include "core/database/Version2.h"

#include "core/play/Checksum.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QMap>

namespace recre::storage {
namespace {

void createSessions(Connection& sql)
{
    // The games in progress. `sitting` is the Record::id; the most recently played game has the highest `touched`.
    sql.run(R"(CREATE TABLE sittings (
        key TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        sitting TEXT NOT NULL,
        game TEXT NOT NULL,
        kind TEXT NOT NULL,
        touched INTEGER NOT NULL,
        abandoned INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        play_time INTEGER NOT NULL,
        challenge_day TEXT,
        host INTEGER NOT NULL,
        roster TEXT NOT NULL,
        material INTEGER,
        record BLOB NOT NULL,
        bout INTEGER NOT NULL))");
    sql.run("CREATE INDEX sittings_by_age ON sittings (touched)");
    sql.run(R"(CREATE TABLE keepers (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        key TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
        aside INTEGER NOT NULL,
        PRIMARY KEY (profile, key)))");
    sql.run("CREATE INDEX keepers_by_game ON keepers (key)");
    sql.run(R"(CREATE TABLE sightings (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        deal TEXT NOT NULL,
        source TEXT NOT NULL,
        day TEXT NOT NULL,
        PRIMARY KEY (profile, deal, source)))");
}

void createCompanies(Connection& sql)
{
    sql.run(R"(CREATE TABLE companions (
        profile INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
        roster TEXT NOT NULL))");
    sql.run(R"(CREATE TABLE rematches (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game TEXT NOT NULL,
        day TEXT NOT NULL,
        roster TEXT NOT NULL,
        material INTEGER,
        setup BLOB NOT NULL,
        PRIMARY KEY (profile, game)))");
    // Draws are counted in the `wins` of the row whose `sitter` is empty.
    sql.run(R"(CREATE TABLE series (
        game TEXT NOT NULL,
        variant TEXT NOT NULL,
        company TEXT NOT NULL,
        sitter TEXT NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (game, variant, company, sitter)))");
    sql.run(R"(CREATE TABLE seats (
        replay INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        player TEXT NOT NULL,
        profile INTEGER REFERENCES profiles ON DELETE SET NULL,
        won INTEGER NOT NULL,
        drawn INTEGER NOT NULL,
        PRIMARY KEY (replay, seat)))");
    sql.run("CREATE INDEX seats_by_profile ON seats (profile)");
    sql.run("ALTER TABLE choices ADD COLUMN roster TEXT NOT NULL DEFAULT ''");
}

void createTournaments(Connection& sql)
{
    sql.run(R"(CREATE TABLE tournaments (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        ended INTEGER NOT NULL,
        rounds INTEGER NOT NULL,
        state BLOB NOT NULL))");
    sql.run(R"(CREATE TABLE placings (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        tournament TEXT NOT NULL,
        place INTEGER NOT NULL,
        PRIMARY KEY (profile, tournament)))");
}

/// Gives each profile an identity, which must be the same in every copy of the database and on every migration. Hashing
/// in a result (the profile's first, or else anybody's) separates profiles of the same name on two computers.
void createPersons(Connection& sql)
{
    sql.run(
        "CREATE TABLE persons (person TEXT PRIMARY KEY, profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE)");
    sql.run("CREATE INDEX persons_by_profile ON persons (profile)");
    for (Rows rows = sql.run(R"(SELECT id, id || ' ' || name || ' ' || coalesce(
            (SELECT hex(identity) || finished_at FROM results WHERE profile = profiles.id ORDER BY results.id LIMIT 1),
            (SELECT hex(identity) || finished_at FROM results ORDER BY results.id LIMIT 1),
            hex(randomblob(16))) FROM profiles)");
         rows.next();) {
        const qint64 profile = rows.bigInteger();
        const QByteArray hash = QCryptographicHash::hash(rows.text().toUtf8(), QCryptographicHash::Sha256);
        sql.run("INSERT INTO persons VALUES (?, ?)", {QString(hash.left(16).toHex()), profile});
    }
}

void reshapeResults(Connection& sql)
{
    sql.run(
        "CREATE TABLE materials (id INTEGER PRIMARY KEY AUTOINCREMENT, hash TEXT NOT NULL UNIQUE, json BLOB NOT NULL)");
    sql.run("ALTER TABLE choices ADD COLUMN material INTEGER");
    sql.run("ALTER TABLE variants ADD COLUMN material INTEGER");
    sql.run("ALTER TABLE replays RENAME TO old_replays");
    sql.run(
        "CREATE TABLE replays (id INTEGER PRIMARY KEY AUTOINCREMENT, sitting TEXT, material INTEGER, record BLOB NOT NULL)");
    sql.run("CREATE INDEX replays_by_sitting ON replays (sitting)");
    sql.run("CREATE INDEX replays_by_material ON replays (material) WHERE material IS NOT NULL");
    sql.run("ALTER TABLE results ADD COLUMN drawn INTEGER NOT NULL DEFAULT 0");
    sql.run("ALTER TABLE results ADD COLUMN replay INTEGER NOT NULL DEFAULT 0");
    sql.run("ALTER TABLE results ADD COLUMN seat INTEGER NOT NULL DEFAULT 0");
    sql.run("UPDATE results SET replay = id");
    sql.run("CREATE INDEX challenges_by_day ON results (challenge_day) WHERE challenge_day IS NOT NULL");
    // A daily challenge has a separate best score for each day, so `standings` holds none for it.
    sql.run("UPDATE standings SET best = NULL, best_cost = NULL, best_time = NULL "
            "WHERE variant IN (SELECT variant FROM results WHERE challenge_day IS NOT NULL)");
}

struct SplitJson {
    QByteArray json;
    std::optional<qint64> material;
};

/// Moves the level or deck of a setup to the table `materials`, and returns its id there.
std::optional<qint64> extractMaterial(Connection& sql, QJsonObject& setup)
{
    static const QMap<QString, QStringList> materialKeys{{"memory", {"pairs", "photos", "words"}},
                                                         {"snake", {"level"}}};
    QJsonObject options = setup["options"].toObject();
    QJsonObject material;
    for (const QString& key : materialKeys.value(setup["game"].toString())) {
        if (options.contains(key))
            material[key] = options.take(key);
    }
    if (material.isEmpty())
        return std::nullopt;
    setup["options"] = options;
    const QString hash = checksumOf(material);
    if (const auto known = sql.number("SELECT id FROM materials WHERE hash = ?", {hash}))
        return known;
    return sql
        .run("INSERT INTO materials (hash, json) VALUES (?, ?)",
             {hash, QJsonDocument(material).toJson(QJsonDocument::Compact)})
        .insertedId();
}

SplitJson splitSavedGame(Connection& sql, const QByteArray& text, QJsonObject savedGame)
{
    QJsonObject setup = savedGame.value("setup").toObject();
    const auto material = extractMaterial(sql, setup);
    if (!material)
        return {text};
    savedGame["setup"] = setup;
    return {QJsonDocument(savedGame).toJson(QJsonDocument::Compact), material};
}

void moveReplays(Connection& sql, const Progress& progress)
{
    const auto total = static_cast<double>(sql.number("SELECT count(*) FROM results").value_or(0));
    int done = 0;
    for (Rows rows = sql.run("SELECT id, record FROM old_replays JOIN results ON id = result"); rows.next();) {
        const qint64 result = rows.bigInteger();
        const QByteArray text = rows.bytes();
        const QJsonObject savedGame = QJsonDocument::fromJson(text).object();
        const auto [json, material] = splitSavedGame(sql, text, savedGame);
        sql.run("INSERT INTO replays VALUES (?, ?, ?, ?)",
                {result, QUuid::fromString(savedGame["id"].toString()), material, json});
        progress.report(++done, total);
    }
}

void moveGamesInProgress(Connection& sql)
{
    for (Rows rows =
             sql.run("SELECT rowid, profile, slot, aside_slot, sitting, moves, play_time, challenge_day, record "
                     "FROM games_in_progress");
         rows.next();) {
        const qint64 age = rows.bigInteger();
        const qint64 profile = rows.bigInteger();
        const bool isAside = rows.text().contains('/');
        const QString slotGame = rows.text().section('/', 0, 0);
        const QUuid id = rows.uuid();
        const int moves = rows.integer();
        const auto playTime = rows.time();
        const QDate challengeDay = rows.day();
        const QByteArray text = rows.bytes();
        const QJsonObject savedGame = QJsonDocument::fromJson(text).object();
        const auto [json, material] = splitSavedGame(sql, text, savedGame);
        const QUuid key = QUuid::createUuid();
        sql.run("INSERT INTO sittings VALUES (?, 1, ?, ?, '', ?, 0, ?, ?, ?, ?, '', ?, ?, 0)",
                {key, id, savedGame["setup"]["game"].toString(slotGame), age, moves, playTime, challengeDay, profile,
                 material, json});
        sql.run("INSERT INTO keepers VALUES (?, ?, ?)", {profile, key, isAside});
    }
}

void splitSetups(Connection& sql, const QString& table, const QString& column)
{
    std::vector<std::pair<qint64, SplitJson>> changed;
    for (Rows rows = sql.run(QString("SELECT rowid, %2 FROM %1").arg(table, column)); rows.next();) {
        const qint64 row = rows.bigInteger();
        QJsonObject setup = QJsonDocument::fromJson(rows.bytes()).object();
        if (const auto material = extractMaterial(sql, setup))
            changed.push_back({row, {QJsonDocument(setup).toJson(QJsonDocument::Compact), material}});
    }
    for (const auto& [row, split] : changed) {
        sql.run(QString("UPDATE %1 SET %2 = ?, material = ? WHERE rowid = ?").arg(table, column),
                {split.json, split.material, row});
    }
}

void createTrash(Connection& sql)
{
    // A profile in the trash keeps all its rows, so queries across profiles must say `NOT IN trashed`.
    sql.run("ALTER TABLE profiles ADD COLUMN deleted_on TEXT");
    sql.run("CREATE VIEW trashed AS SELECT id FROM profiles WHERE deleted_on IS NOT NULL");
}

} // namespace

void toVersion2(Connection& sql, const Progress& progress)
{
    sql.run("ALTER TABLE profiles ADD COLUMN audience INTEGER NOT NULL DEFAULT 0");
    createTrash(sql);
    createPersons(sql);
    createSessions(sql);
    createCompanies(sql);
    createTournaments(sql);
    reshapeResults(sql);
    moveReplays(sql, progress);
    moveGamesInProgress(sql);
    splitSetups(sql, "choices", "setup");
    splitSetups(sql, "variants", "sample");
    sql.run("DROP TABLE old_replays");
    sql.run("DROP TABLE games_in_progress");
}

} // namespace recre::storage
