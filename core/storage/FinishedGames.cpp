#include "core/storage/FinishedGames.h"

#include "core/games/Catalogue.h"
#include "core/games/SavedGame.h"
#include "core/play/MoveList.h"
#include "core/play/Refusal.h"
#include "core/storage/Setups.h"
#include "core/storage/Standings.h"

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

VariantId addVariant(Connection& sql, const Setup& sample, const QString& key)
{
    sql.run("INSERT INTO variants (game, key, sample) VALUES (?, ?, ?) "
            "ON CONFLICT (game, key) DO UPDATE SET sample = excluded.sample",
            {sample.game, key, encodeSetup(sample)});
    return VariantId{sql.number("SELECT id FROM variants WHERE game = ? AND key = ?", {sample.game, key}).value_or(0)};
}

} // namespace

Result take(Rows& rows)
{
    return {.id = rows.id<ResultId>(),
            .profile = rows.id<ProfileId>(),
            .finishedAt = QDateTime::fromMSecsSinceEpoch(rows.bigInteger()),
            .performance = {.won = rows.flag(), .score = rows.optionalInteger(), .stars = rows.optionalInteger()},
            .playTime = rows.time(),
            .assisted = rows.flag()};
}

void add(Connection& sql, ProfileId profile, const Record& record, const Performance& performance,
         const QDateTime& finishedAt)
{
    const QByteArray identity = identityOf(record);
    if (sql.number("SELECT 1 FROM results WHERE profile = ? AND identity = ?", {profile, identity}))
        return;
    const Variant variant = gameOf(record.setup).variant(record.setup);
    const VariantId variantId = addVariant(sql, record.setup, variant.key);
    const ResultId id{
        sql.run("INSERT INTO results (identity, profile, variant, seed, finished_at, won, score, stars, play_time, "
                "assisted, challenge_day) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                {identity, profile, variantId, QString::number(record.setup.seed), finishedAt.toMSecsSinceEpoch(),
                 performance.won, performance.score, performance.stars, record.playTime, record.assisted,
                 record.setup.challengeDay})
            .insertedId()};
    sql.run("INSERT INTO replays (result, record) VALUES (?, ?)", {id, SavedGame::encode(record)});
    standings::count(sql, {id, profile, finishedAt, performance, record.playTime, record.assisted}, variantId,
                     variant.ranking);
}

std::vector<Result> history(Connection& sql, ProfileId profile, const QString& game, const QString& variant, int count)
{
    Rows rows = sql.run(QString("SELECT %1 FROM results WHERE profile = ? "
                                "AND variant = (SELECT id FROM variants WHERE game = ? AND key = ?) "
                                "ORDER BY id DESC LIMIT (?)")
                            .arg(columns),
                        {profile, game, variant, std::max(count, 0)});
    std::vector<Result> latest;
    while (rows.next())
        latest.push_back(take(rows));
    std::ranges::reverse(latest);
    return latest;
}

std::optional<ResultId> lastOfDeal(Connection& sql, ProfileId profile, const Setup& setup)
{
    const auto id = sql.number("SELECT id FROM results WHERE profile = ? AND seed = ? "
                               "AND variant = (SELECT id FROM variants WHERE game = ? AND key = ?) "
                               "ORDER BY id DESC LIMIT 1",
                               {profile, QString::number(setup.seed), setup.game, gameOf(setup).variant(setup).key});
    return id ? std::optional(ResultId{*id}) : std::nullopt;
}

std::optional<Record> replay(Connection& sql, ResultId result)
{
    Rows rows = sql.run("SELECT record FROM replays WHERE result = ?", {result});
    try {
        return rows.next() ? std::optional(SavedGame::decode(rows.bytes())) : std::nullopt;
    } catch (const Refusal& refusal) {
        throw Refusal(Storage::tr("impossible de revoir cette partie : %1").arg(refusal.cause()));
    }
}

Storage::Streak streak(Connection& sql, ProfileId profile, QDate today)
{
    Rows rows = sql.run("SELECT DISTINCT challenge_day FROM results WHERE profile = ? AND won AND challenge_day <= ? "
                        "ORDER BY challenge_day DESC",
                        {profile, today});
    Storage::Streak streak;
    while (rows.next()) {
        const QDate day = rows.day();
        streak.includesToday = streak.includesToday || day == today;
        if (day.daysTo(today) != streak.days + (streak.includesToday ? 0 : 1))
            break;
        ++streak.days;
    }
    return streak;
}

} // namespace recre::storage::results
