#include "core/storage/Storage.h"

#include "core/games/SavedGame.h"
#include "core/storage/Csv.h"
#include "core/storage/FinishedGames.h"
#include "core/storage/GamesInProgress.h"
#include "core/storage/Profiles.h"
#include "core/storage/Standings.h"
#include "core/storage/Worker.h"

namespace recre {

using namespace storage;

namespace {

/// A write that does nothing if another window has deleted the profile.
Task forProfile(ProfileId profile, Task write)
{
    return [profile, write = std::move(write)](Connection& sql) {
        if (profiles::exists(sql, profile))
            write(sql);
    };
}

} // namespace

QString slotOf(const Setup& setup)
{
    return setup.challengeDay.isValid() ? "daily" : setup.game;
}

QString asideSlotOf(const Setup& setup)
{
    if (setup.challengeDay.isValid())
        return slotOf(setup);
    // Variant keys leave out what does not weigh on a record, such as who starts.
    const QJsonObject json = SavedGame::setupToJson(setup);
    const QJsonObject choice{{"options", json["options"]}, {"players", json["players"]}};
    return setup.game + '/' + SavedGame::sealed(choice).value("checksum").toString();
}

Storage::Storage(const QString& folder, QObject* parent)
    : QObject(parent), m_worker(std::make_unique<Worker>(folder, [this](const QString& message) {
          QMetaObject::invokeMethod(
              this, [this, message] { emit troubled(message); }, Qt::QueuedConnection);
      }))
{
}

Storage::~Storage() = default;

std::vector<Profile> Storage::profiles()
{
    if (auto stored = m_worker->ask(profiles::all); !stored.empty())
        return stored;
    return {profiles::first()};
}

ProfileId Storage::addProfile(const QString& name, const QString& avatar)
{
    return m_worker->ask([&](Connection& sql) { return profiles::add(sql, name, avatar); }, Access::Write);
}

void Storage::updateProfile(const Profile& profile)
{
    m_worker->post([profile](Connection& sql) { profiles::update(sql, profile); });
}

void Storage::removeProfile(ProfileId profile)
{
    m_worker->post([profile](Connection& sql) { profiles::remove(sql, profile); });
}

void Storage::keep(ProfileId profile, const Record& record)
{
    m_worker->post(
        forProfile(profile, [profile, record = record](Connection& sql) { games::keep(sql, profile, record); }),
        QString::number(static_cast<qint64>(profile)) + '/' + slotOf(record.setup) + record.id.toString());
}

void Storage::discard(ProfileId profile, const Setup& setup)
{
    m_worker->post([profile, setup](Connection& sql) { games::discard(sql, profile, setup); });
}

std::optional<Record> Storage::inProgress(ProfileId profile, const QString& slot)
{
    return m_worker->ask([&](Connection& sql) { return games::find(sql, profile, slot); });
}

std::map<QString, Storage::Progress> Storage::progress(ProfileId profile)
{
    return m_worker->ask([&](Connection& sql) { return games::progress(sql, profile); });
}

void Storage::rememberChoice(ProfileId profile, const Setup& setup)
{
    m_worker->post(
        forProfile(profile, [profile, setup](Connection& sql) { games::rememberChoice(sql, profile, setup); }));
}

std::optional<Setup> Storage::lastChoice(ProfileId profile, const QString& game)
{
    return m_worker->ask([&](Connection& sql) { return games::lastChoice(sql, profile, game); });
}

void Storage::finish(ProfileId profile, const Record& record, const Performance& performance)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    m_worker->post(forProfile(profile, [profile, record = record, performance, now](Connection& sql) {
        results::add(sql, profile, record, performance, now);
        games::end(sql, profile, record);
    }));
}

Standing Storage::standing(std::optional<ProfileId> profile, const QString& game, const QString& variant)
{
    return m_worker->ask([&](Connection& sql) { return standings::find(sql, profile, game, variant); })[variant];
}

std::map<QString, Standing> Storage::standings(ProfileId profile, const QString& game)
{
    return m_worker->ask([&](Connection& sql) { return standings::find(sql, profile, game); });
}

Tally Storage::tally(std::optional<ProfileId> profile, const QString& game)
{
    return m_worker->ask([&](Connection& sql) { return standings::tally(sql, profile, game); });
}

std::vector<PlayedVariant> Storage::playedVariants(const QString& game)
{
    return m_worker->ask([&](Connection& sql) { return standings::playedVariants(sql, game); });
}

std::vector<Result> Storage::history(ProfileId profile, const QString& game, const QString& variant, int count)
{
    return m_worker->ask([&](Connection& sql) { return results::history(sql, profile, game, variant, count); });
}

std::optional<Record> Storage::replay(ResultId result)
{
    return m_worker->ask([&](Connection& sql) { return results::replay(sql, result); });
}

std::optional<ResultId> Storage::lastOfDeal(ProfileId profile, const Setup& setup)
{
    return m_worker->ask([&](Connection& sql) { return results::lastOfDeal(sql, profile, setup); });
}

Storage::Streak Storage::streak(ProfileId profile, QDate today)
{
    return m_worker->ask([&](Connection& sql) { return results::streak(sql, profile, today); });
}

QByteArray Storage::csv()
{
    return m_worker->ask(Csv::write);
}

void Storage::flush()
{
    m_worker->flush();
}

} // namespace recre
