#include "core/storage/ResultRepository.h"

#include "core/games/Catalogue.h"
#include "core/games/SavedGame.h"
#include "core/play/Checksum.h"
#include "core/play/Files.h"
#include "core/play/MoveList.h"
#include "core/storage/Csv.h"
#include "core/storage/DatabaseWorker.h"
#include "core/storage/FinishedGame.h"
#include "core/storage/GameRepository.h"
#include "core/storage/GameTable.h"
#include "core/storage/ProfileRepository.h"
#include "core/storage/ProfileTable.h"
#include "core/storage/ResultTable.h"
#include "core/storage/SeriesRepository.h"
#include "core/storage/TournamentRepository.h"

#include <QDir>

namespace recre {

using namespace storage;

namespace {

constexpr auto backupName = "unsaved-%1.json";

/// A hash that identifies a game's ending. It depends only on values, so it is the same in every release.
QByteArray identityOf(const Record& record)
{
    const std::vector<Move> played(record.moves.begin(), record.moves.begin() + record.cursor);
    const QJsonObject ending{{"id", record.id.toString(QUuid::WithoutBraces)},
                             {"setup", SavedGame::setupToJson(record.setup)},
                             {"moves", MoveList::write(gameOf(record.setup), played, record.setup.seatCount())}};
    return QByteArray::fromHex(checksumOf(ending).toLatin1());
}

qint64 addReplay(Connection& sql, const SeatedGame& game, const std::vector<Performance>& performances,
                 const Lineage& lineage)
{
    const qint64 id = results::insertReplay(sql, game.record.id, pack(sql, game.record), lineage);
    for (int seat = 0; seat < game.participants.size() && game.participants.size() > 1; ++seat)
        results::insertSeat(sql, id, seat, game.participants[seat], performances[seat].outcome);
    return id;
}

/// Adds a result for each seated profile that does not have this ending yet, and counts the game in its series.
void addResults(Connection& sql, const FinishedGame& finished)
{
    const auto& [record, participants] = finished.game;
    const std::vector<Performance>& performances = finished.performances;
    const QByteArray identity = identityOf(record);
    std::vector<int> seats;
    bool isKnown = false;
    for (int seat = 0; seat < participants.size(); ++seat) {
        const auto profile = participants[seat].profile;
        if (profile && results::has(sql, *profile, identity))
            isKnown = true;
        else if (profile && profiles::exists(sql, *profile))
            seats.push_back(seat);
    }
    if (participants.size() > 1 && !isKnown)
        SeriesRepository::count(sql, {record.setup, participants}, performances);
    if (seats.empty())
        return;

    const Variant variant = gameOf(record.setup).variant(record.setup);
    const VariantId variantId = results::addVariant(sql, record.setup, variant.key);
    const qint64 replayId = addReplay(sql, finished.game, performances, games::nextLineage(sql, finished.handle));
    for (const int seat : seats) {
        results::insert(sql,
                        {{},
                         participants[seat].profile.value(),
                         finished.finishedAt,
                         performances[seat],
                         record.playTime,
                         record.assisted},
                        {identity, variantId, variant.ranking, QString::number(record.setup.seed),
                         record.setup.challengeDay, replayId, seat, std::nullopt, record.setup.game});
    }
}

void storeFinished(Connection& sql, const FinishedGame& finished)
{
    addResults(sql, finished);
    games::runOnOwnRows(sql, "DELETE FROM sittings", finished.handle);
    if (finished.tournament)
        TournamentRepository::save(sql, *finished.tournament);
}

Record unpackReplay(Connection& sql, const PackedJson& packed)
{
    try {
        return unpackRecord(sql, packed);
    } catch (const UserError& error) {
        throw UserError(ResultRepository::tr("impossible de revoir cette partie : %1").arg(error.cause()));
    }
}

} // namespace

ResultRepository::ResultRepository(DatabaseWorker& worker, const ProfileRepository& profiles)
    : Repository(worker), m_profiles(profiles)
{
    for (const QString& path : backupsIn(worker.folder()))
        recoverBackup(path);
}

void ResultRepository::add(const SaveHandle& handle, const SeatedGame& game,
                           const std::vector<Performance>& performances, const std::optional<Tournament>& tournament,
                           const QDateTime& finishedAt)
{
    const auto finished = std::make_shared<const FinishedGame>(
        FinishedGame{handle, game, performances, tournament, finishedAt,
                     m_profiles.cached(handle.owners(game.participants)), m_worker.identitySeed()});
    const QString name = QString(backupName).arg(QUuid::createUuid().toString(QUuid::Id128));
    m_worker.write({.task =
                        [&worker = m_worker, finished](Connection& sql) {
                            GameRepository::ensurePlayers(sql, worker, finished->players);
                            storeFinished(sql, *finished);
                        },
                    .backupPath = QDir(m_worker.folder()).filePath(name),
                    .backup = [finished] { return finished->toJson(); }});
}

QStringList ResultRepository::backupsIn(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({QString(backupName).arg('*')}, QDir::Files, QDir::Time | QDir::Reversed))
        paths << file.filePath();
    return paths;
}

void ResultRepository::addBackup(Connection& sql, const QByteArray& contents)
{
    const FinishedGame finished = FinishedGame::fromJson(contents);
    profiles::ensurePresent(sql, finished.players, finished.identitySeed);
    storeFinished(sql, finished);
    for (const Participant& participant : finished.game.participants) {
        if (participant.profile)
            games::removeEarlierStates(sql, *participant.profile, {finished.game.record});
    }
}

void ResultRepository::recoverBackup(const QString& path)
{
    try {
        m_worker.write({.task = [contents = Files::read(path, SavedGame::maxMegabytes)](
                                    Connection& sql) { addBackup(sql, contents); },
                        .backupPath = path});
    } catch (const UserError& error) {
        // A missing file is no error: the window that wrote the backup may have just stored the game.
        if (QFile::exists(path))
            m_worker.notify(error.opening(path).sentence());
    }
}

std::vector<Result> ResultRepository::history(ProfileId profile, const QString& game, const QString& variant,
                                              int count) const
{
    return m_worker.read([&](Connection& sql) -> std::vector<Result> {
        Rows rows = sql.run(QString("SELECT %1 FROM results WHERE profile = ? "
                                    "AND variant = (SELECT id FROM variants WHERE game = ? AND key = ?) "
                                    "ORDER BY finished_at DESC, id DESC LIMIT (?)")
                                .arg(results::columns),
                            {profile, game, variant, std::max(count, 0)});
        std::vector<Result> latest;
        while (rows.next())
            latest.push_back(results::take(rows));
        std::ranges::reverse(latest);
        return latest;
    });
}

std::optional<SeatedGame> ResultRepository::replay(ResultId result) const
{
    return m_worker.read([&](Connection& sql) -> std::optional<SeatedGame> {
        Rows rows = sql.run("SELECT record, material, replay, seat, profile FROM results "
                            "LEFT JOIN replays ON replays.id = replay WHERE results.id = ? AND profile NOT IN trashed",
                            {result});
        if (!rows.next())
            return std::nullopt;
        SeatedGame game{unpackReplay(sql, PackedJson::take(rows))};
        game.participants = SeatAssignment(game.record.setup.players);
        const auto giveSeat = [&game](Rows& row) {
            if (const int seat = row.integer(); seat >= 0 && seat < game.participants.size())
                game.participants.give(seat, row.optionalId<ProfileId>());
        };
        for (Rows seats = sql.run("SELECT seat, profile FROM seats WHERE replay = ? AND profile NOT IN trashed",
                                  {rows.bigInteger()});
             seats.next();)
            giveSeat(seats);
        giveSeat(rows);
        // Rebuild the assignment so that guests are numbered from 1.
        game.participants = SeatAssignment(game.record.setup.players, game.participants.people());
        return game;
    });
}

std::vector<QDate> ResultRepository::challengesWon(ProfileId profile) const
{
    return m_worker.read([&](Connection& sql) -> std::vector<QDate> {
        std::vector<QDate> days;
        for (Rows rows = sql.run("SELECT DISTINCT challenge_day FROM results WHERE profile = ? AND won "
                                 "AND challenge_day IS NOT NULL ORDER BY challenge_day",
                                 {profile});
             rows.next();)
            days.push_back(rows.day());
        return days;
    });
}

CountByGame ResultRepository::starsByGame(ProfileId profile) const
{
    return m_worker.read([&](Connection& sql) -> CountByGame {
        // Days are counted in UTC, so that computers in different time zones agree.
        CountByGame stars;
        for (Rows rows = sql.run(R"(
                SELECT game, min(?, sum(max(1, coalesce(stars, 1 + drawn + 2 * won))))
                FROM results JOIN variants ON variants.id = +variant
                WHERE profile = ? GROUP BY game, finished_at / 86400000)",
                                 {dailyStarLimit, profile});
             rows.next();) {
            const QString game = rows.text();
            stars[game] += rows.integer();
        }
        return stars;
    });
}

std::map<ProfileId, Tally> ResultRepository::talliesOn(QDate day) const
{
    return m_worker.read([&](Connection& sql) -> std::map<ProfileId, Tally> {
        std::map<ProfileId, Tally> tallies;
        for (Rows rows = sql.run("SELECT profile, count(*), sum(won) FROM results "
                                 "WHERE finished_at BETWEEN ? AND ? AND profile NOT IN trashed GROUP BY +profile",
                                 {day.startOfDay().toMSecsSinceEpoch(), day.endOfDay().toMSecsSinceEpoch()});
             rows.next();)
            tallies.insert({rows.id<ProfileId>(), Tally{rows.integer(), rows.integer()}});
        return tallies;
    });
}

std::vector<Duel> ResultRepository::duels(ProfileId profile) const
{
    return m_worker.read([&](Connection& sql) -> std::vector<Duel> {
        // A tournament game (its id is a version 5 UUID) may have ended in two windows or on two computers. Only its
        // first ending is counted.
        std::vector<Duel> found;
        for (Rows rows = sql.run(R"(
                SELECT other.profile, sum(own.won), sum(other.won), sum(own.drawn AND other.drawn)
                FROM seats AS own JOIN seats AS other USING (replay) LEFT JOIN replays AS game ON game.id = replay
                WHERE own.profile = ? AND other.profile != own.profile AND other.profile NOT IN trashed
                    AND NOT (substr(game.sitting, 15, 1) IS '5'
                        AND EXISTS (SELECT 1 FROM replays WHERE sitting = game.sitting AND id < game.id))
                GROUP BY other.profile ORDER BY count(*) DESC, other.profile)",
                                 {profile});
             rows.next();)
            found.push_back({rows.id<ProfileId>(), rows.integer(), rows.integer(), rows.integer()});
        return found;
    });
}

QByteArray ResultRepository::csv() const
{
    return m_worker.read(Csv::write);
}

} // namespace recre
