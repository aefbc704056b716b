#include "core/storage/GamesInProgress.h"

#include "core/play/Refusal.h"
#include "core/storage/Packing.h"
#include "core/storage/Profiles.h"
#include "core/storage/Storage.h"
#include <algorithm>

namespace recre::storage::games {
namespace {

constexpr auto latest = "(SELECT coalesce(max(touched), 0) + 1 FROM sittings)";

/// Runs a statement on what the hold may touch: its own state, and the one that it resumed if that is unchanged.
void runOnHeld(Connection& sql, const QString& statement, const Hold& hold)
{
    const Version origin = hold.origin.value_or(Version{});
    sql.run(statement + " WHERE key = ? OR (key = ? AND revision = ?)", {hold.key, origin.key, origin.revision});
}

void insertSitting(Connection& sql, const Hold& hold, const SeatedGame& game)
{
    const auto& [record, roster] = game;
    const Packed packed = pack(sql, record);
    sql.run(
        QString(
            "INSERT INTO sittings (key, revision, sitting, game, kind, touched, abandoned, moves, play_time, "
            "challenge_day, host, roster, material, record, bout) VALUES (?, random(), ?, ?, ?, %1, 0, ?, ?, ?, ?, ?, ?, ?, ?)")
            .arg(latest),
        {hold.key, record.id, record.setup.game, kindOf(record.setup), record.cursor, record.playTime,
         record.setup.challengeDay, hold.host, roster.toText(), packed.material, packed.json, hold.isBout});
}

} // namespace

bool keep(Connection& sql, const Hold& hold, const SeatedGame& game)
{
    const auto& [record, roster] = game;
    const auto countVersions = [&sql, &hold, id = record.id] {
        return sql.number("SELECT count(*) FROM keepers JOIN sittings USING (key) WHERE profile = ? AND sitting = ?",
                          {hold.host, id});
    };
    const auto versionsBefore = countVersions();
    release(sql, hold);
    insertSitting(sql, hold, game);
    for (const ProfileId keeper : hold.keepers(roster))
        sql.run("INSERT INTO keepers (profile, key, aside) SELECT id, ?, 0 FROM profiles WHERE id = ?",
                {hold.key, keeper});
    const bool hasForked = versionsBefore > 0 && countVersions() > versionsBefore;
    // What one version shows is no longer the other's own doing.
    if (hasForked)
        sql.run("UPDATE OR REPLACE sightings SET source = ? WHERE source = ?", {QUuid(), record.id});
    return hasForked;
}

bool adopt(Connection& sql, const SeatedGame& game, const std::vector<ProfileId>& keepers, bool isAbandoned)
{
    const auto hasIt = [&sql, id = game.record.id](ProfileId keeper) {
        return sql
            .number("SELECT 1 FROM keepers JOIN sittings USING (key) WHERE profile = ? AND sitting = ? UNION ALL "
                    "SELECT 1 FROM replays JOIN results ON replay = replays.id WHERE profile = ? AND sitting = ?",
                    {keeper, id, keeper, id})
            .has_value();
    };
    if (std::ranges::any_of(keepers, hasIt))
        return false;
    const Hold hold{keepers.front()};
    insertSitting(sql, hold, game);
    sql.run("UPDATE sittings SET abandoned = ?, touched = (SELECT min(touched) - 1 FROM sittings) WHERE key = ?",
            {isAbandoned, hold.key});
    for (const ProfileId keeper : keepers)
        sql.run("INSERT OR IGNORE INTO keepers (profile, key, aside) VALUES (?, ?, 1)", {keeper, hold.key});
    return true;
}

void keepTime(Connection& sql, const Hold& hold, std::chrono::milliseconds playTime)
{
    sql.run("UPDATE sittings SET play_time = ? WHERE key = ?", {playTime, hold.key});
}

void bringForward(Connection& sql, const QUuid& key, ProfileId profile)
{
    sql.run(QString("UPDATE sittings SET abandoned = 0, touched = %1 WHERE key = ?").arg(latest), {key});
    sql.run("UPDATE keepers SET aside = 0 WHERE profile = ? AND key = ?", {profile, key});
}

void setOthersAside(Connection& sql, ProfileId profile, const Setup& setup)
{
    sql.run("UPDATE keepers SET aside = 1 WHERE profile = ? AND key IN "
            "(SELECT key FROM sittings WHERE game = ? AND kind != ? AND challenge_day IS NULL)",
            {profile, setup.game, kindOf(setup)});
}

void abandon(Connection& sql, const Hold& hold)
{
    runOnHeld(sql, QString("UPDATE sittings SET abandoned = 1, touched = %1").arg(latest), hold);
    sql.run("DELETE FROM sittings WHERE key IN (SELECT key FROM "
            "(SELECT key, row_number() OVER (PARTITION BY game ORDER BY touched DESC) AS age, "
            "row_number() OVER (PARTITION BY game ORDER BY moves DESC) AS place "
            "FROM keepers JOIN sittings USING (key) WHERE profile = ? AND abandoned) WHERE min(age, place) > ?)",
            {hold.host, Storage::abandonedKept});
    dropUnusedMaterials(sql);
}

void release(Connection& sql, const Hold& hold)
{
    runOnHeld(sql, "DELETE FROM sittings", hold);
}

bool hasSeen(Connection& sql, const QUuid& id)
{
    return sql
        .number("SELECT 1 FROM sittings WHERE sitting = ? UNION ALL SELECT 1 FROM replays WHERE sitting = ?", {id, id})
        .has_value();
}

std::vector<WaitingGame> waiting(Connection& sql, ProfileId profile)
{
    std::vector<WaitingGame> games;
    for (Rows rows = sql.run(
             "SELECT key, revision, sitting, game, kind, iif(abandoned, 2, aside), moves, play_time, challenge_day "
             "FROM keepers JOIN sittings USING (key) WHERE profile = ? AND NOT bout ORDER BY touched DESC",
             {profile});
         rows.next();) {
        games.push_back({{rows.uuid(), rows.bigInteger()},
                         rows.uuid(),
                         rows.text(),
                         rows.text(),
                         rows.id<WaitingGame::Place>(),
                         rows.integer(),
                         rows.time(),
                         rows.day()});
    }
    return games;
}

std::optional<ResumedGame> resume(Connection& sql, const QUuid& key, ProfileId profile)
try {
    Rows rows =
        sql.run("SELECT record, material, play_time, roster, host, revision FROM sittings WHERE key = ?", {key});
    if (!rows.next())
        return std::nullopt;
    Record record = unpackRecord(sql, Packed::take(rows));
    record.playTime = rows.time();
    const Roster roster = profiles::rosterOf(sql, record.setup.players, rows.text());
    const auto host = rows.id<ProfileId>();
    return ResumedGame{{std::move(record), roster},
                       {profiles::exists(sql, host) ? host : profile, Version{key, rows.bigInteger()}}};
} catch (const Refusal& refusal) {
    throw Refusal(Storage::tr("impossible de reprendre la partie en cours : %1").arg(refusal.cause()));
}

std::optional<ResumedGame> resumeBout(Connection& sql, const QUuid& id, ProfileId profile)
{
    Rows rows = sql.run("SELECT key FROM sittings WHERE sitting = ? ORDER BY touched DESC", {id});
    return rows.next() ? resume(sql, rows.uuid(), profile) : std::nullopt;
}

} // namespace recre::storage::games
