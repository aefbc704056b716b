#include "core/storage/GameTable.h"

#include "core/play/UserError.h"
#include "core/storage/Packing.h"

#include <algorithm>

namespace recre::storage::games {

void insert(Connection& sql, const SaveHandle& handle, const SeatedGame& game, qint64 revision)
{
    const auto& [record, participants] = game;
    const PackedJson packed = pack(sql, record);
    sql.run(QString("INSERT INTO sittings (key, revision, sitting, game, kind, touched, abandoned, moves, play_time, "
                    "challenge_day, host, roster, material, record, bout) "
                    "VALUES (?, ?, ?, ?, ?, %1, 0, ?, ?, ?, ?, ?, ?, ?, ?)")
                .arg(latest),
            {handle.key, revision, record.id, record.setup.game, kindOf(record.setup), record.cursor, record.playTime,
             record.setup.challengeDay, handle.host, participants.toText(), packed.material, packed.json,
             handle.isTournamentGame});
}

void runOnOwnRows(Connection& sql, const QString& statement, const SaveHandle& handle)
{
    const SaveRevision origin = handle.origin.value_or(SaveRevision{});
    sql.run(statement + " WHERE key = ? OR (key = ? AND revision = ?)", {handle.key, origin.key, origin.revision});
}

bool continues(const Record& later, const Record& earlier)
{
    return later.cursor >= earlier.cursor &&
           std::equal(earlier.moves.begin(), earlier.moves.begin() + earlier.cursor, later.moves.begin());
}

std::map<QUuid, Record> statesOf(Connection& sql, ProfileId profile, const QUuid& id)
{
    std::map<QUuid, Record> states;
    for (Rows rows = sql.run("SELECT key, record, material FROM keepers JOIN sittings USING (key) "
                             "WHERE profile = ? AND sitting = ?",
                             {profile, id});
         rows.next();) {
        const QUuid key = rows.uuid();
        try {
            states.emplace(key, unpackRecord(sql, PackedJson::take(rows)));
        } catch (const UserError&) {
            // The error is reported when the player resumes the game.
        }
    }
    return states;
}

void removeEarlierStates(Connection& sql, ProfileId profile, const Record& record)
{
    for (const auto& [key, stored] : statesOf(sql, profile, record.id)) {
        if (continues(record, stored))
            sql.run("DELETE FROM sittings WHERE key = ?", {key});
    }
}

} // namespace recre::storage::games
