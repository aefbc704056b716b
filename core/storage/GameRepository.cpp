#include "core/storage/GameRepository.h"

#include "core/storage/DatabaseWorker.h"
#include "core/storage/GameTable.h"
#include "core/storage/Packing.h"
#include "core/storage/ProfileRepository.h"
#include "core/storage/ProfileTable.h"

#include <QRandomGenerator>

namespace recre {

using namespace storage;

namespace {

enum class Versions : std::uint8_t { AsBefore, OneMore };

Versions replaceState(Connection& sql, const SaveHandle& handle, const SeatedGame& game, qint64 revision)
{
    const auto countVersions = [&] {
        return sql.number("SELECT count(*) FROM keepers JOIN sittings USING (key) WHERE profile = ? AND sitting = ?",
                          {handle.host, game.record.id});
    };
    const auto versionsBefore = countVersions();
    const Lineage lineage = games::nextLineage(sql, handle);
    games::runOnOwnRows(sql, "DELETE FROM sittings", handle);
    games::insert(sql, handle, game, revision, lineage);
    for (const ProfileId owner : handle.owners(game.participants))
        sql.run("INSERT INTO keepers (profile, key, aside) SELECT id, ?, 0 FROM profiles WHERE id = ?",
                {handle.key, owner});
    if (versionsBefore == 0 || countVersions() <= versionsBefore)
        return Versions::AsBefore;
    // The game now has two versions: clear `source` so that cards seen in either make the deal known in both.
    sql.run("UPDATE OR REPLACE sightings SET source = ? WHERE source = ?", {QUuid(), game.record.id});
    return Versions::OneMore;
}

ResumedGame takeGame(Connection& sql, Rows& rows, const QUuid& key, ProfileId profile)
{
    Record record = unpackRecord(sql, PackedJson::take(rows));
    record.playTime = rows.time();
    const SeatAssignment participants = profiles::participantsOf(sql, record.setup.players, rows.text());
    const auto host = rows.id<ProfileId>();
    return {{std::move(record), participants},
            {profiles::exists(sql, host) ? host : profile, SaveRevision{key, rows.bigInteger()}}};
}

} // namespace

void GameRepository::save(const SaveHandle& handle, const SeatedGame& game)
{
    const auto task = [&worker = m_worker, handle, game = game,
                       players = m_profiles.cached(handle.owners(game.participants)),
                       revision = static_cast<qint64>(QRandomGenerator::global()->generate64())](Connection& sql) {
        ensurePlayers(sql, worker, players);
        if (replaceState(sql, handle, game, revision) == Versions::OneMore)
            worker.notify(tr(
                "Cette partie a aussi continué ailleurs. Les deux versions sont gardées dans « Parties en cours », sous le nom de la variante."));
    };
    m_worker.write({task, handle.key.toString()});
}

void GameRepository::savePlayTime(const SaveHandle& handle, std::chrono::milliseconds playTime)
{
    m_worker.write([=](Connection& sql) {
        sql.run("UPDATE sittings SET play_time = ? WHERE key = ?", {playTime, handle.key});
    });
}

void GameRepository::bringForward(const QUuid& key, ProfileId profile)
{
    m_worker.write([=](Connection& sql) {
        sql.run("UPDATE sittings SET from_folder = 0, lineage = ? WHERE key = ? AND abandoned",
                {games::nextLineage(sql, {.key = key}).text(), key});
        sql.run(QString("UPDATE sittings SET abandoned = 0, touched = %1 WHERE key = ?").arg(games::latest), {key});
        sql.run("UPDATE keepers SET aside = 0 WHERE profile = ? AND key = ?", {profile, key});
    });
}

void GameRepository::setOthersAside(ProfileId profile, const Setup& setup)
{
    m_worker.write([=](Connection& sql) {
        sql.run("UPDATE keepers SET aside = 1 WHERE profile = ? AND key IN "
                "(SELECT key FROM sittings WHERE game = ? AND kind != ? AND challenge_day IS NULL)",
                {profile, setup.game, kindOf(setup)});
    });
}

void GameRepository::abandon(const SaveHandle& handle)
{
    m_worker.write([=](Connection& sql) {
        games::runOnOwnRows(
            sql,
            QString("UPDATE sittings SET abandoned = 1, touched = %1, from_folder = 0, lineage = ?").arg(games::latest),
            handle, {games::nextLineage(sql, handle).text()});
        sql.run("DELETE FROM sittings WHERE key IN (SELECT key FROM "
                "(SELECT key, row_number() OVER (PARTITION BY game ORDER BY touched DESC) AS age, "
                "row_number() OVER (PARTITION BY game ORDER BY moves DESC) AS place "
                "FROM keepers JOIN sittings USING (key) WHERE profile = ? AND abandoned) WHERE min(age, place) > ?)",
                {handle.host, abandonedKept});
        dropUnusedMaterials(sql);
    });
}

void GameRepository::remove(const SaveHandle& handle)
{
    m_worker.write([=](Connection& sql) { games::runOnOwnRows(sql, "DELETE FROM sittings", handle); });
}

std::vector<UnfinishedGame> GameRepository::list(ProfileId profile) const
{
    return m_worker.read([&](Connection& sql) -> std::vector<UnfinishedGame> {
        std::vector<UnfinishedGame> found;
        for (
            Rows rows = sql.run(
                "SELECT key, revision, sitting, game, kind, iif(abandoned, 2, aside), moves, play_time, challenge_day, "
                "roster FROM keepers JOIN sittings USING (key) WHERE profile = ? AND NOT bout ORDER BY touched DESC",
                {profile});
            rows.next();) {
            found.push_back({{rows.uuid(), rows.bigInteger()},
                             rows.uuid(),
                             rows.text(),
                             rows.text(),
                             rows.id<UnfinishedGame::Place>(),
                             rows.integer(),
                             rows.time(),
                             rows.day()});
            const QString roster = rows.text();
            found.back().profiles =
                profiles::participantsOf(sql, std::vector<SeatType>(roster.count(' ') + 1), roster).profiles();
        }
        return found;
    });
}

std::optional<ResumedGame> GameRepository::load(const QUuid& key, ProfileId profile) const
{
    return m_worker.read([&](Connection& sql) -> std::optional<ResumedGame> {
        Rows rows =
            sql.run("SELECT record, material, play_time, roster, host, revision FROM sittings WHERE key = ?", {key});
        try {
            return rows.next() ? std::optional(takeGame(sql, rows, key, profile)) : std::nullopt;
        } catch (const UserError& error) {
            m_worker.notifyOnce(tr("Impossible de reprendre la partie en cours : %1.").arg(error.cause()));
            return std::nullopt;
        }
    });
}

std::optional<ResumedGame> GameRepository::loadById(const QUuid& id, ProfileId profile) const
{
    const QUuid key = m_worker.read([&](Connection& sql) {
        Rows rows = sql.run("SELECT key FROM sittings WHERE sitting = ? ORDER BY touched DESC", {id});
        return rows.next() ? rows.uuid() : QUuid();
    });
    return key.isNull() ? std::nullopt : load(key, profile);
}

bool GameRepository::isKnown(const QUuid& id) const
{
    return m_worker.read([&](Connection& sql) -> bool {
        return sql
            .number("SELECT 1 FROM sittings WHERE sitting = ? UNION ALL SELECT 1 FROM replays WHERE sitting = ?",
                    {id, id})
            .has_value();
    });
}

void GameRepository::ensurePlayers(Connection& sql, const DatabaseWorker& worker, const std::vector<Profile>& players)
{
    for (const QString& name : profiles::ensurePresent(sql, players, worker.identitySeed())) {
        worker.notify(
            tr("Le profil « %1 » a été supprimé dans une autre fenêtre. Il est rétabli pour garder cette partie.")
                .arg(name));
    }
}

} // namespace recre
