#include "core/storage/FinishedGames.h"

#include "core/games/Catalogue.h"
#include "core/games/SavedGame.h"
#include "core/play/MoveList.h"
#include "core/play/Refusal.h"
#include "core/storage/Packing.h"
#include "core/storage/Profiles.h"
#include "core/storage/SeriesScores.h"
#include "core/storage/Standings.h"
#include "core/storage/Storage.h"

namespace recre::storage::results {
namespace {

/// A saved game's checksum depends on values alone, so an ending keeps its identity from one release to the next.
QByteArray identityOf(const Record& record)
{
    const std::vector<Move> played(record.moves.begin(), record.moves.begin() + record.cursor);
    const QJsonObject ending{{"id", record.id.toString(QUuid::WithoutBraces)},
                             {"setup", SavedGame::setupToJson(record.setup)},
                             {"moves", MoveList::write(gameOf(record.setup), played, record.setup.seatCount())}};
    return QByteArray::fromHex(SavedGame::sealed(ending).value("checksum").toString().toLatin1());
}

qint64 addReplay(Connection& sql, const SeatedGame& game, const std::vector<Performance>& performances)
{
    const qint64 id = insertReplay(sql, game.record.id, pack(sql, game.record));
    for (int seat = 0; seat < game.roster.size() && game.roster.size() > 1; ++seat)
        insertSeat(sql, id, seat, game.roster[seat], performances[seat].outcome);
    return id;
}

} // namespace

Result take(Rows& rows)
{
    return {
        .id = rows.id<ResultId>(),
        .profile = rows.id<ProfileId>(),
        .finishedAt = QDateTime::fromMSecsSinceEpoch(rows.bigInteger()),
        .performance = {.outcome = takeOutcome(rows), .score = rows.optionalInteger(), .stars = rows.optionalInteger()},
        .playTime = rows.time(),
        .assisted = rows.flag()};
}

Outcome takeOutcome(Rows& rows)
{
    const bool won = rows.flag();
    const bool drawn = rows.flag();
    return won ? Outcome::Won : drawn ? Outcome::Drawn : Outcome::Lost;
}

bool has(Connection& sql, ProfileId profile, const QByteArray& identity)
{
    return sql.number("SELECT 1 FROM results WHERE profile = ? AND identity = ?", {profile, identity}).has_value();
}

std::optional<VariantId> findVariant(Connection& sql, const QString& game, const QString& key)
{
    Rows rows = sql.run("SELECT id FROM variants WHERE game = ? AND key = ?", {game, key});
    return rows.next() ? rows.optionalId<VariantId>() : std::nullopt;
}

VariantId addVariant(Connection& sql, const Setup& sample, const QString& key)
{
    const Packed packed = pack(sql, sample);
    sql.run("INSERT INTO variants (game, key, sample, material) VALUES (?, ?, ?, ?) "
            "ON CONFLICT (game, key) DO UPDATE SET sample = excluded.sample, material = excluded.material",
            {sample.game, key, packed.json, packed.material});
    return findVariant(sql, sample.game, key).value_or(VariantId{});
}

qint64 insertReplay(Connection& sql, const QUuid& sitting, const Packed& packed)
{
    return sql
        .run("INSERT INTO replays (sitting, record, material) VALUES (?, ?, ?)",
             {sitting, packed.json, packed.material})
        .insertedId();
}

void insertSeat(Connection& sql, qint64 replay, int seat, const Sitter& sitter, Outcome outcome)
{
    sql.run(
        "INSERT INTO seats (replay, seat, player, profile, won, drawn) "
        "VALUES (?, ?, ?, (SELECT id FROM profiles WHERE id = ?), ?, ?)",
        {replay, seat, playerId(sitter.player), sitter.profile, outcome == Outcome::Won, outcome == Outcome::Drawn});
}

void insert(Connection& sql, Result result, const Filing& filing)
{
    const auto& [outcome, score, stars] = result.performance;
    result.id = ResultId{
        sql.run("INSERT INTO results (identity, profile, variant, seed, finished_at, won, drawn, score, stars, "
                "play_time, assisted, challenge_day, replay, seat) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                {filing.identity, result.profile, filing.variant, filing.seed, result.finishedAt.toMSecsSinceEpoch(),
                 outcome == Outcome::Won, outcome == Outcome::Drawn, score, stars, result.playTime, result.assisted,
                 filing.challengeDay, filing.replay, filing.seat})
            .insertedId()};
    standings::count(sql, result, filing.variant,
                     filing.challengeDay.isValid() ? std::nullopt : std::optional(filing.ranking));
}

void add(Connection& sql, const SeatedGame& game, const std::vector<Performance>& performances,
         const QDateTime& finishedAt)
{
    const auto& [record, roster] = game;
    const QByteArray identity = identityOf(record);
    std::vector<int> seats;
    bool isKnown = false;
    for (int seat = 0; seat < roster.size(); ++seat) {
        const auto profile = roster[seat].profile;
        if (profile && has(sql, *profile, identity))
            isKnown = true;
        else if (profile && profiles::exists(sql, *profile))
            seats.push_back(seat);
    }
    if (roster.size() > 1 && !isKnown)
        series::count(sql, {record.setup, roster}, performances);
    if (seats.empty())
        return;

    const Variant variant = gameOf(record.setup).variant(record.setup);
    const VariantId variantId = addVariant(sql, record.setup, variant.key);
    const qint64 replayId = addReplay(sql, game, performances);
    for (const int seat : seats) {
        insert(sql,
               {{}, roster[seat].profile.value(), finishedAt, performances[seat], record.playTime, record.assisted},
               {identity, variantId, variant.ranking, QString::number(record.setup.seed), record.setup.challengeDay,
                replayId, seat});
    }
}

std::vector<Result> history(Connection& sql, ProfileId profile, const QString& game, const QString& variant, int count)
{
    Rows rows = sql.run(QString("SELECT %1 FROM results WHERE profile = ? "
                                "AND variant = (SELECT id FROM variants WHERE game = ? AND key = ?) "
                                "ORDER BY finished_at DESC, id DESC LIMIT (?)")
                            .arg(columns),
                        {profile, game, variant, std::max(count, 0)});
    std::vector<Result> latest;
    while (rows.next())
        latest.push_back(take(rows));
    std::ranges::reverse(latest);
    return latest;
}

std::optional<Result> bestOfDay(Connection& sql, std::optional<ProfileId> profile, const Setup& challenge)
{
    const Variant variant = gameOf(challenge).variant(challenge);
    Rows rows = sql.run(
        QString("SELECT %1 FROM results JOIN variants ON variants.id = +variant "
                "WHERE challenge_day = ? AND key = ? AND profile = coalesce(?, profile) AND profile NOT IN trashed "
                "AND score IS NOT NULL AND NOT assisted ORDER BY score * ?, play_time, results.id LIMIT 1")
            .arg(columns),
        {challenge.challengeDay, variant.key, profile, variant.ranking == Ranking::LowestWins ? 1 : -1});
    return rows.next() ? std::optional(take(rows)) : std::nullopt;
}

std::map<ProfileId, Standing> ofDay(Connection& sql, const Setup& challenge)
{
    Rows rows = sql.run(QString("SELECT %1 FROM results JOIN variants ON variants.id = +variant "
                                "WHERE challenge_day = ? AND key = ? AND profile NOT IN trashed "
                                "ORDER BY score, play_time, results.id")
                            .arg(columns),
                        {challenge.challengeDay, gameOf(challenge).variant(challenge).key});
    std::map<ProfileId, Standing> byProfile;
    while (rows.next()) {
        const Result result = take(rows);
        Standing& standing = byProfile[result.profile];
        ++standing.tally.played;
        standing.tally.won += result.performance.isWin() ? 1 : 0;
        standing.stars = std::max(standing.stars, result.performance.stars.value_or(0));
        if (!standing.best && result.performance.score && !result.assisted)
            standing.best = result;
    }
    return byProfile;
}

std::optional<SeatedGame> replay(Connection& sql, ResultId result)
try {
    Rows rows = sql.run("SELECT record, material, replay, seat, profile FROM results "
                        "LEFT JOIN replays ON replays.id = replay WHERE results.id = ? AND profile NOT IN trashed",
                        {result});
    if (!rows.next())
        return std::nullopt;
    SeatedGame game{unpackRecord(sql, Packed::take(rows))};
    game.roster = Roster(game.record.setup.players);
    const auto giveSeat = [&game](Rows& row) {
        if (const int seat = row.integer(); seat >= 0 && seat < game.roster.size())
            game.roster.give(seat, row.optionalId<ProfileId>());
    };
    for (Rows seats = sql.run("SELECT seat, profile FROM seats WHERE replay = ? AND profile NOT IN trashed",
                              {rows.bigInteger()});
         seats.next();)
        giveSeat(seats);
    giveSeat(rows);
    // Guests are numbered from 1 again.
    game.roster = Roster(game.record.setup.players, game.roster.people());
    return game;
} catch (const Refusal& refusal) {
    throw Refusal(Storage::tr("impossible de revoir cette partie : %1").arg(refusal.cause()));
}

std::vector<QDate> challengesWon(Connection& sql, ProfileId profile)
{
    std::vector<QDate> days;
    for (Rows rows = sql.run("SELECT DISTINCT challenge_day FROM results WHERE profile = ? AND won "
                             "AND challenge_day IS NOT NULL ORDER BY challenge_day",
                             {profile});
         rows.next();)
        days.push_back(rows.day());
    return days;
}

std::vector<Duel> duels(Connection& sql, ProfileId profile)
{
    std::vector<Duel> found;
    for (Rows rows = sql.run("SELECT other.profile, sum(own.won), sum(other.won), sum(own.drawn AND other.drawn) "
                             "FROM seats AS own JOIN seats AS other USING (replay) "
                             "WHERE own.profile = ? AND other.profile != own.profile AND other.profile NOT IN trashed "
                             "GROUP BY other.profile ORDER BY count(*) DESC, other.profile",
                             {profile});
         rows.next();)
        found.push_back({rows.id<ProfileId>(), rows.integer(), rows.integer(), rows.integer()});
    return found;
}

} // namespace recre::storage::results
