#include "core/storage/Version2.h"

#include "core/games/Catalogue.h"
#include "core/games/SavedGame.h"
#include "core/play/GameModel.h"
#include "core/play/Refusal.h"
#include "core/storage/Packing.h"
#include "core/storage/StoredGames.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace recre::storage {
namespace {

void createSittings(Connection& sql)
{
    // `sitting` is the Record::id, and `touched` orders the games from the least recently played.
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
    // Draws are the wins of an empty sitter.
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

/// Two copies of one database, or one that is migrated twice in memory, must give a profile the same identity. A
/// result's hash tells it from the same name on another computer: the profile's own first one, or else anybody's.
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
        const auto profile = rows.id<ProfileId>();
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
    // A challenge has a record for each day.
    sql.run("UPDATE standings SET best = NULL, best_cost = NULL, best_time = NULL "
            "WHERE variant IN (SELECT variant FROM results WHERE challenge_day IS NOT NULL)");
}

void addSighting(Connection& sql, ProfileId profile, const Setup& setup, const QUuid& source, QDate day)
{
    sql.run("REPLACE INTO sightings VALUES (?, ?, ?, ?)", {profile, gameOf(setup).dealKey(setup), source, day});
}

bool showedItsDeal(const Setup& setup, bool wasRevealed)
{
    return wasRevealed || setup.game == "memory";
}

/// By seat. Playing the game again is most of a migration's time, so it is done only where it may have been drawn.
std::vector<Outcome> outcomesOf(const QJsonObject& savedGame, const Setup& setup, bool won)
{
    std::vector outcomes(setup.seatCount(), won ? Outcome::Lost : Outcome::Won);
    if (setup.personCount() > 0 && (won || setup.game == "pong")) {
        outcomes[setup.firstPerson()] = won ? Outcome::Won : Outcome::Lost;
        return outcomes;
    }
    const auto model = gameOf(setup).load(SavedGame::fromJson(savedGame));
    for (int seat = 0; seat < setup.seatCount(); ++seat)
        outcomes[seat] = model->performance(seat).outcome;
    return outcomes;
}

/// The profile sat in the first person's seat, and the others were guests.
void addSeats(Connection& sql, qint64 result, ProfileId profile, const Setup& setup,
              const std::vector<Outcome>& outcomes)
{
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        const bool isOwn = seat == setup.firstPerson();
        const bool isDrawn = outcomes[seat] == Outcome::Drawn;
        sql.run("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)",
                {result, seat, playerId(setup.players[seat]), isOwn ? std::optional(profile) : std::nullopt,
                 outcomes[seat] == Outcome::Won, isDrawn});
        if (isOwn && (seat > 0 || isDrawn))
            sql.run("UPDATE results SET seat = ?, drawn = ? WHERE id = ?", {seat, isDrawn, result});
    }
}

void moveReplays(Connection& sql)
{
    for (Rows rows =
             sql.run("SELECT id, profile, finished_at, won, record FROM old_replays JOIN results ON id = result");
         rows.next();) {
        const qint64 result = rows.bigInteger();
        const auto profile = rows.id<ProfileId>();
        const QDate day = QDateTime::fromMSecsSinceEpoch(rows.bigInteger()).date();
        const bool won = rows.flag();
        Packed packed{rows.bytes()};
        const QJsonObject json = QJsonDocument::fromJson(packed.json).object();
        try {
            const Setup setup = SavedGame::setupFromJson(json["setup"].toObject());
            if (!gameOf(setup).traits().materials.isEmpty())
                packed = pack(sql, json, setup);
            if (showedItsDeal(setup, json["revealed"].toBool()) || setup.challengeDay.isValid())
                addSighting(sql, profile, setup, {}, day);
            if (setup.seatCount() > 1)
                addSeats(sql, result, profile, setup, outcomesOf(json, setup, won));
        } catch (const Refusal&) {
            // The player is told if it is ever asked for.
        }
        sql.run("INSERT INTO replays VALUES (?, ?, ?, ?)",
                {result, QUuid::fromString(json["id"].toString()), packed.material, packed.json});
    }
}

void moveGamesInProgress(Connection& sql)
{
    for (Rows rows =
             sql.run("SELECT rowid, profile, slot, aside_slot, sitting, moves, play_time, challenge_day, record "
                     "FROM games_in_progress");
         rows.next();) {
        const qint64 age = rows.bigInteger();
        const auto profile = rows.id<ProfileId>();
        const bool isAside = rows.text().contains('/');
        QString game = rows.text().section('/', 0, 0);
        const QUuid id = rows.uuid();
        const int moves = rows.integer();
        const auto playTime = rows.time();
        const QDate challengeDay = rows.day();
        Packed packed{rows.bytes()};
        QString kind;
        QString roster;
        try {
            const Record record = unpackRecord(sql, packed);
            game = record.setup.game;
            kind = kindOf(record.setup);
            roster = Roster(record.setup.players, {profile}).toText();
            packed = pack(sql, record);
            if (showedItsDeal(record.setup, record.revealed))
                addSighting(sql, profile, record.setup, id, QDate::currentDate());
        } catch (const Refusal&) {
            // The player is told on resuming it.
        }
        const QUuid key = QUuid::createUuid();
        sql.run(
            "INSERT INTO sittings VALUES (?, 1, ?, ?, ?, ?, 0, ?, ?, ?, ?, ?, ?, ?, 0)",
            {key, id, game, kind, age, moves, playTime, challengeDay, profile, roster, packed.material, packed.json});
        sql.run("INSERT INTO keepers VALUES (?, ?, ?)", {profile, key, isAside});
    }
}

void repackSetups(Connection& sql, const QString& table, const QString& column)
{
    std::vector<std::pair<qint64, Packed>> repacked;
    for (Rows rows = sql.run(QString("SELECT rowid, %2 FROM %1").arg(table, column)); rows.next();) {
        const qint64 row = rows.bigInteger();
        if (const auto setup = unpackSetup(sql, {rows.bytes()}))
            repacked.emplace_back(row, pack(sql, *setup));
    }
    for (const auto& [row, packed] : repacked) {
        sql.run(QString("UPDATE %1 SET %2 = ?, material = ? WHERE rowid = ?").arg(table, column),
                {packed.json, packed.material, row});
    }
}

void createTrash(Connection& sql)
{
    // A profile in the trash keeps all its rows. Whatever reads across profiles says `NOT IN trashed`.
    sql.run("ALTER TABLE profiles ADD COLUMN deleted_on TEXT");
    sql.run("CREATE VIEW trashed AS SELECT id FROM profiles WHERE deleted_on IS NOT NULL");
}

} // namespace

void toVersion2(Connection& sql)
{
    sql.run("ALTER TABLE profiles ADD COLUMN audience INTEGER NOT NULL DEFAULT 0");
    createTrash(sql);
    createPersons(sql);
    createSittings(sql);
    createCompanies(sql);
    createTournaments(sql);
    reshapeResults(sql);
    moveReplays(sql);
    moveGamesInProgress(sql);
    repackSetups(sql, "choices", "setup");
    repackSetups(sql, "variants", "sample");
    sql.run("DROP TABLE old_replays");
    sql.run("DROP TABLE games_in_progress");
}

} // namespace recre::storage
