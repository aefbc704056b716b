#include "core/storage/GameTable.h"

#include "core/play/UserError.h"
#include "core/storage/Packing.h"

#include <algorithm>

namespace recre::storage::games {

void insert(Connection& sql, const SaveHandle& handle, const SeatedGame& game, qint64 revision, const Lineage& lineage)
{
    const auto& [record, participants] = game;
    const PackedJson packed = pack(sql, record);
    sql.run(QString("INSERT INTO sittings (key, revision, sitting, game, kind, touched, abandoned, moves, play_time, "
                    "challenge_day, host, roster, material, record, bout, lineage) "
                    "VALUES (?, ?, ?, ?, ?, %1, 0, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
                .arg(latest),
            {handle.key, revision, record.id, record.setup.game, kindOf(record.setup), record.cursor, record.playTime,
             record.setup.challengeDay, handle.host, participants.toText(), packed.material, packed.json,
             handle.isTournamentGame, lineage.text()});
}

void runOnOwnRows(Connection& sql, const QString& statement, const SaveHandle& handle, std::vector<Parameter> values)
{
    const SaveRevision origin = handle.origin.value_or(SaveRevision{});
    values.insert(values.end(), {handle.key, origin.key, origin.revision});
    sql.run(statement + " WHERE key = ? OR (key = ? AND revision = ?)", values);
}

Lineage nextLineage(Connection& sql, const SaveHandle& handle)
{
    const SaveRevision origin = handle.origin.value_or(SaveRevision{});
    Rows rows = sql.run("SELECT lineage FROM sittings WHERE key = ? OR (key = ? AND revision = ?)",
                        {handle.key, origin.key, origin.revision});
    return Lineage(rows.next() ? rows.text() : QString()).next(handle.key);
}

bool State::replaces(const State& other) const
{
    if (lineage.follows(other.lineage))
        return true;
    const std::vector<Move>& earlier = other.record.moves;
    return !other.lineage.follows(lineage) && record.cursor >= other.record.cursor &&
           std::equal(earlier.begin(), earlier.begin() + other.record.cursor, record.moves.begin());
}

std::map<QUuid, State> statesOf(Connection& sql, ProfileId profile, const QUuid& id)
{
    std::map<QUuid, State> states;
    for (Rows rows = sql.run("SELECT key, record, material, lineage FROM keepers JOIN sittings USING (key) "
                             "WHERE profile = ? AND sitting = ?",
                             {profile, id});
         rows.next();) {
        const QUuid key = rows.uuid();
        try {
            states.emplace(key, State{unpackRecord(sql, PackedJson::take(rows)), Lineage(rows.text())});
        } catch (const UserError&) {
            // The error is reported when the player resumes the game.
        }
    }
    return states;
}

void removeEarlierStates(Connection& sql, ProfileId profile, const State& state)
{
    for (const auto& [key, stored] : statesOf(sql, profile, state.record.id)) {
        if (state.replaces(stored))
            sql.run("DELETE FROM sittings WHERE key = ?", {key});
    }
}

} // namespace recre::storage::games
