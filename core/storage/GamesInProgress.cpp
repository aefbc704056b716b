#include "core/storage/GamesInProgress.h"

#include "core/games/SavedGame.h"
#include "core/play/Refusal.h"
#include "core/storage/Setups.h"

namespace recre::storage::games {
namespace {

/// Takes a game of another variant out of the slot.
void setAside(Connection& sql, ProfileId profile, const QString& slot, const QString& ownAsideSlot)
{
    sql.run("UPDATE OR REPLACE games_in_progress SET slot = aside_slot "
            "WHERE profile = ? AND slot = ? AND aside_slot != ? AND moves > 0",
            {profile, slot, ownAsideSlot});
}

} // namespace

void keep(Connection& sql, ProfileId profile, const Record& record)
{
    const QString slot = slotOf(record.setup);
    const QString asideSlot = asideSlotOf(record.setup);
    const QString sitting = record.id.toString(QUuid::WithoutBraces);
    sql.run("DELETE FROM games_in_progress WHERE profile = ? AND slot = ? AND sitting = ?",
            {profile, asideSlot, sitting});
    setAside(sql, profile, slot, asideSlot);
    sql.run("REPLACE INTO games_in_progress (profile, slot, aside_slot, sitting, moves, play_time, challenge_day, "
            "record) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            {profile, slot, asideSlot, sitting, record.cursor, record.playTime, record.setup.challengeDay,
             SavedGame::encode(record)});
}

void discard(Connection& sql, ProfileId profile, const Setup& setup)
{
    setAside(sql, profile, slotOf(setup), asideSlotOf(setup));
    sql.run("DELETE FROM games_in_progress WHERE profile = ? AND slot = ?", {profile, slotOf(setup)});
}

void end(Connection& sql, ProfileId profile, const Record& record)
{
    sql.run("DELETE FROM games_in_progress WHERE profile = ? AND slot IN (?, ?) AND sitting = ?",
            {profile, slotOf(record.setup), asideSlotOf(record.setup), record.id.toString(QUuid::WithoutBraces)});
}

std::optional<Record> find(Connection& sql, ProfileId profile, const QString& slot)
{
    Rows rows = sql.run("SELECT record FROM games_in_progress WHERE profile = ? AND slot = ?", {profile, slot});
    try {
        return rows.next() ? std::optional(SavedGame::decode(rows.bytes())) : std::nullopt;
    } catch (const Refusal& refusal) {
        throw Refusal(Storage::tr("impossible de reprendre la partie en cours : %1").arg(refusal.cause()));
    }
}

std::map<QString, Storage::Progress> progress(Connection& sql, ProfileId profile)
{
    std::map<QString, Storage::Progress> bySlot;
    Rows rows = sql.run(
        "SELECT slot, moves, play_time, challenge_day, aside_slot FROM games_in_progress WHERE profile = ?", {profile});
    while (rows.next()) {
        const QString slot = rows.text();
        bySlot[slot] = {rows.integer(), rows.time(), rows.day(), rows.text()};
    }
    return bySlot;
}

void rememberChoice(Connection& sql, ProfileId profile, const Setup& setup)
{
    sql.run("REPLACE INTO choices (profile, game, setup) VALUES (?, ?, ?)", {profile, setup.game, encodeSetup(setup)});
}

std::optional<Setup> lastChoice(Connection& sql, ProfileId profile, const QString& game)
{
    Rows rows = sql.run("SELECT setup FROM choices WHERE profile = ? AND game = ?", {profile, game});
    return rows.next() ? decodeSetup(rows.bytes()) : std::nullopt;
}

} // namespace recre::storage::games
