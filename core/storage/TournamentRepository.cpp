#include "core/storage/TournamentRepository.h"

#include "core/storage/DatabaseWorker.h"
#include "core/storage/ProfileTable.h"

#include <QJsonDocument>

namespace recre {

using namespace storage;

namespace {

Tournament takeTournament(Rows& rows)
{
    return Tournament::fromJson(QJsonDocument::fromJson(rows.bytes()).object());
}

/// Reads the tournament in the first row, replacing deleted profiles with guests.
std::optional<Tournament> firstTournament(Connection& sql, DatabaseWorker& worker, Rows rows)
{
    if (!rows.next())
        return std::nullopt;
    try {
        Tournament tournament = takeTournament(rows);
        for (int entrant = 0; entrant < tournament.participants().size(); ++entrant) {
            if (const auto profile = tournament.participants()[entrant].profile;
                profile && !profiles::exists(sql, *profile))
                tournament.giveSeat(entrant, std::nullopt);
        }
        return tournament;
    } catch (const UserError& error) {
        worker.notifyOnce(TournamentRepository::tr("Impossible de relire un tournoi : %1.").arg(error.cause()));
        return std::nullopt;
    }
}

} // namespace

void TournamentRepository::save(const Tournament& tournament)
{
    m_worker.write([=](Connection& sql) { save(sql, tournament); });
}

std::optional<Tournament> TournamentRepository::underWay() const
{
    return m_worker.read([&](Connection& sql) -> std::optional<Tournament> {
        return firstTournament(sql, m_worker,
                               sql.run("SELECT state FROM tournaments WHERE NOT ended ORDER BY rowid DESC LIMIT 1"));
    });
}

std::optional<Tournament> TournamentRepository::ended(int age) const
{
    return m_worker.read([&](Connection& sql) -> std::optional<Tournament> {
        return firstTournament(
            sql, m_worker,
            sql.run("SELECT state FROM tournaments WHERE ended AND rounds > 0 ORDER BY rowid DESC LIMIT 1 OFFSET (?)",
                    {age}));
    });
}

Tally TournamentRepository::tally(ProfileId profile) const
{
    return m_worker.read([&](Connection& sql) -> Tally {
        Rows rows = sql.run("SELECT count(*), sum(place = 1) FROM placings WHERE profile = ?", {profile});
        return rows.next() ? Tally{rows.integer(), rows.integer()} : Tally{};
    });
}

void TournamentRepository::save(Connection& sql, const Tournament& tournament)
{
    if (!sql.number("SELECT 1 FROM tournaments WHERE id = ? AND (ended OR revision >= ?)",
                    {tournament.id(), tournament.revision()}))
        replace(sql, tournament);
}

void TournamentRepository::replace(Connection& sql, const Tournament& tournament)
{
    const QUuid nextGame = tournament.isOver() ? QUuid() : tournament.next().id;
    if (const auto before = find(sql, tournament.id()); before && !before->isOver() && before->next().id != nextGame)
        sql.run("DELETE FROM sittings WHERE bout AND sitting = ?", {before->next().id});
    // Delete and insert, so that rowid order is the order in which tournaments were last played.
    sql.run("DELETE FROM tournaments WHERE id = ?", {tournament.id()});
    sql.run("INSERT INTO tournaments (id, revision, ended, rounds, state) VALUES (?, ?, ?, ?, ?)",
            {tournament.id(), tournament.revision(), tournament.isOver(), std::ssize(tournament.rounds()),
             QJsonDocument(tournament.toJson()).toJson(QJsonDocument::Compact)});
    if (!tournament.isOver() || tournament.rounds().empty())
        return;
    for (const Placing& placing : tournament.placings()) {
        sql.run("REPLACE INTO placings (profile, tournament, place) SELECT id, ?, ? FROM profiles WHERE id = ?",
                {tournament.id(), placing.place, tournament.participants()[placing.entrant].profile});
    }
}

std::optional<Tournament> TournamentRepository::find(Connection& sql, const QUuid& id)
{
    Rows rows = sql.run("SELECT state FROM tournaments WHERE id = ?", {id});
    try {
        return rows.next() ? std::optional(takeTournament(rows)) : std::nullopt;
    } catch (const UserError&) {
        return std::nullopt;
    }
}

} // namespace recre
