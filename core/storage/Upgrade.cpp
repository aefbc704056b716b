#include "core/storage/Upgrade.h"

#include "core/database/Schema.h"
#include "core/games/Catalogue.h"
#include "core/games/SavedGame.h"
#include "core/play/GameModel.h"
#include "core/play/UserError.h"
#include "core/storage/Packing.h"
#include "core/storage/ResultTable.h"
#include "core/storage/SeenDealRepository.h"

#include <QJsonDocument>

namespace recre::storage {
namespace {

/// The outcome of each seat. Replaying takes most of an upgrade's time, so it is skipped when `won` is enough.
std::vector<Outcome> outcomesOf(Connection& sql, const PackedJson& packed, const Setup& setup, bool won)
{
    std::vector outcomes(setup.seatCount(), won ? Outcome::Lost : Outcome::Won);
    if (setup.personCount() > 0 && (won || setup.game == "pong")) {
        outcomes[setup.firstPerson()] = won ? Outcome::Won : Outcome::Lost;
        return outcomes;
    }
    const auto model = gameOf(setup).load(unpackRecord(sql, packed));
    for (int seat = 0; seat < setup.seatCount(); ++seat)
        outcomes[seat] = model->performance(seat).outcome;
    return outcomes;
}

/// In release 1.0 the profile sat in the first person's seat, and the others were guests.
void addSeats(Connection& sql, qint64 replay, ProfileId profile, const Setup& setup,
              const std::vector<Outcome>& outcomes)
{
    const SeatAssignment participants(setup.players, {profile});
    for (int seat = 0; seat < participants.size(); ++seat)
        results::insertSeat(sql, replay, seat, participants[seat], outcomes[seat]);
    if (const auto seat = participants.seatOf(profile)) {
        sql.run("UPDATE results SET seat = ?, drawn = ? WHERE id = ?",
                {*seat, outcomes[*seat] == Outcome::Drawn, replay});
    }
}

void completeResults(Connection& sql, const Progress& progress)
{
    const auto total = static_cast<double>(sql.number("SELECT count(*) FROM results").value_or(0));
    int done = 0;
    // Each result of release 1.0 has a replay of the same id.
    for (Rows rows = sql.run("SELECT id, profile, finished_at, won, record, material FROM replays "
                             "CROSS JOIN results USING (id)");
         rows.next(); progress.report(++done, total)) {
        const qint64 id = rows.bigInteger();
        const auto profile = rows.id<ProfileId>();
        const QDate day = QDateTime::fromMSecsSinceEpoch(rows.bigInteger()).date();
        const bool won = rows.flag();
        const PackedJson packed = PackedJson::take(rows);
        const QJsonObject savedGame = QJsonDocument::fromJson(packed.json).object();
        try {
            if (const auto deal = SeenDealRepository::dealShownBy(savedGame, won))
                SeenDealRepository::insert(sql, profile, {*deal, {}, day});
            if (const Setup setup = SavedGame::setupFromJson(savedGame["setup"].toObject()); setup.seatCount() > 1)
                addSeats(sql, id, profile, setup, outcomesOf(sql, packed, setup, won));
        } catch (const UserError&) {
            // The error is reported if the player opens the replay.
        }
    }
}

void completeGamesInProgress(Connection& sql)
{
    for (Rows rows = sql.run("SELECT key, host, record, material FROM sittings"); rows.next();) {
        const QUuid key = rows.uuid();
        const auto profile = rows.id<ProfileId>();
        try {
            const Record record = unpackRecord(sql, PackedJson::take(rows));
            sql.run("UPDATE sittings SET kind = ?, roster = ? WHERE key = ?",
                    {kindOf(record.setup), SeatAssignment(record.setup.players, {profile}).toText(), key});
            if (record.revealed || record.setup.game == "memory") {
                SeenDealRepository::insert(
                    sql, profile, {gameOf(record.setup).dealKey(record.setup), record.id, QDate::currentDate()});
            }
        } catch (const UserError&) {
            // The error is reported when the player resumes the game.
        }
    }
}

} // namespace

void upgradeSchema(Connection& sql, const Progress& progress)
{
    migrate(sql, migrations(), progress.part(0, 0.5), [&](std::size_t oldVersion) {
        if (oldVersion != 1)
            return;
        completeResults(sql, progress.part(0.5, 1));
        completeGamesInProgress(sql);
    });
}

} // namespace recre::storage
