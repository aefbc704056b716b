#include "core/storage/GameTable.h"

#include "core/play/UserError.h"
#include "core/storage/Packing.h"

#include <algorithm>

namespace recre::storage::games {

void insert(Connection& sql, const SaveHandle& handle, const SeatedGame& game, qint64 revision)
{
    const auto& [record, participants] = game;
    const Packed packed = pack(sql, record);
    sql.run(QString("INSERT INTO sittings (key, revision, sitting, game, kind, touched, abandoned, moves, play_time, "
                    "challenge_day, host, roster, material, record, bout) "
                    "VALUES (?, ?, ?, ?, ?, %1, 0, ?, ?, ?, ?, ?, ?, ?, ?)")
                .arg(latest),
            {handle.key, revision, record.id, record.setup.game, kindOf(record.setup), record.cursor, record.playTime,
             record.setup.challengeDay, handle.host, participants.toText(), packed.material, packed.json,
             handle.isTournamentGame});
}

void runOnHeld(Connection& sql, const QString& statement, const SaveHandle& handle)
{
    const SaveRevision origin = handle.origin.value_or(SaveRevision{});
    sql.run(statement + " WHERE key = ? OR (key = ? AND revision = ?)", {handle.key, origin.key, origin.revision});
}

std::vector<QUuid> earlierStates(Connection& sql, ProfileId profile, const Record& record)
{
    std::vector<QUuid> keys;
    for (Rows rows = sql.run("SELECT key, record, material FROM keepers JOIN sittings USING (key) "
                             "WHERE profile = ? AND sitting = ? AND moves < ?",
                             {profile, record.id, record.cursor});
         rows.next();) {
        const QUuid key = rows.uuid();
        try {
            const Record stored = unpackRecord(sql, Packed::take(rows));
            if (stored.cursor < record.cursor &&
                std::equal(stored.moves.begin(), stored.moves.begin() + stored.cursor, record.moves.begin()))
                keys.push_back(key);
        } catch (const UserError&) {
            // Nothing says that it is the same game.
        }
    }
    return keys;
}

void removeEarlierStates(Connection& sql, ProfileId profile, const Record& record)
{
    for (const QUuid& key : earlierStates(sql, profile, record))
        sql.run("DELETE FROM sittings WHERE key = ?", {key});
}

} // namespace recre::storage::games
