#include "core/storage/Tournaments.h"

#include "core/play/Refusal.h"
#include "core/storage/Profiles.h"
#include "core/storage/Storage.h"

#include <QJsonDocument>

namespace recre::storage::tournaments {
namespace {

std::optional<Tournament> firstIn(Connection& sql, Rows rows)
{
    if (!rows.next())
        return std::nullopt;
    try {
        Tournament tournament = Tournament::fromJson(QJsonDocument::fromJson(rows.bytes()).object());
        for (int entrant = 0; entrant < tournament.roster().size(); ++entrant) {
            if (const auto profile = tournament.roster()[entrant].profile; profile && !profiles::exists(sql, *profile))
                tournament.giveToGuest(entrant);
        }
        return tournament;
    } catch (const Refusal& refusal) {
        throw Refusal(Storage::tr("impossible de relire un tournoi : %1").arg(refusal.cause()));
    }
}

} // namespace

void keep(Connection& sql, const Tournament& tournament)
{
    const bool isNewer =
        sql.run(
               "INSERT INTO tournaments (id, revision, ended, rounds, state) VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE "
               "SET revision = excluded.revision, ended = excluded.ended, rounds = excluded.rounds, state = excluded.state "
               "WHERE excluded.revision > revision AND NOT ended",
               {tournament.id(), tournament.revision(), tournament.isOver(), std::ssize(tournament.rounds()),
                QJsonDocument(tournament.toJson()).toJson(QJsonDocument::Compact)})
            .changedCount() > 0;
    if (!isNewer)
        return;
    sql.run("DELETE FROM sittings WHERE bout AND sitting != ?", {tournament.isOver() ? QUuid() : tournament.next().id});
    if (!tournament.isOver() || tournament.rounds().empty())
        return;
    for (const Placing& placing : tournament.placings()) {
        sql.run("REPLACE INTO placings (profile, tournament, place) SELECT id, ?, ? FROM profiles WHERE id = ?",
                {tournament.id(), placing.place, tournament.roster()[placing.entrant].profile});
    }
}

std::optional<Tournament> underWay(Connection& sql)
{
    return firstIn(sql, sql.run("SELECT state FROM tournaments WHERE NOT ended ORDER BY rowid DESC LIMIT 1"));
}

std::optional<Tournament> ended(Connection& sql, int age)
{
    return firstIn(
        sql, sql.run("SELECT state FROM tournaments WHERE ended AND rounds > 0 ORDER BY rowid DESC LIMIT 1 OFFSET (?)",
                     {age}));
}

Tally tally(Connection& sql, ProfileId profile)
{
    Rows rows = sql.run("SELECT count(*), sum(place = 1) FROM placings WHERE profile = ?", {profile});
    return rows.next() ? Tally{rows.integer(), rows.integer()} : Tally{};
}

} // namespace recre::storage::tournaments
