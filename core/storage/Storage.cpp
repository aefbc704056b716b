#include "core/storage/Storage.h"

#include "core/games/Catalogue.h"
#include "core/play/Refusal.h"
#include "core/storage/Attempts.h"
#include "core/storage/Csv.h"
#include "core/storage/FinishedGames.h"
#include "core/storage/Folder.h"
#include "core/storage/GamesInProgress.h"
#include "core/storage/Habits.h"
#include "core/storage/Profiles.h"
#include "core/storage/SeriesScores.h"
#include "core/storage/Standings.h"
#include "core/storage/Tournaments.h"
#include "core/storage/Worker.h"

namespace recre {

using namespace storage;

Storage::Storage(const QString& folder, QObject* parent)
    : QObject(parent), m_lastList{profiles::first()},
      m_worker(std::make_unique<Worker>(folder, [this](const QString& message) { tell(message); }))
{
}

Storage::~Storage() = default;

std::vector<Profile> Storage::profiles()
{
    // An empty list is a read that failed, which must not pass for deleted profiles.
    if (auto stored = m_worker->ask(profiles::all); !stored.empty()) {
        for (const Profile& profile : stored)
            m_seen[profile.id] = profile;
        m_lastList = std::move(stored);
    }
    return m_lastList;
}

ProfileId Storage::addProfile(const QString& name, const QString& avatar, Audience audience)
{
    ProfileId id{};
    writeAtOnce([&](Connection& sql) { id = profiles::add(sql, name, avatar, audience); });
    return id;
}

void Storage::updateProfile(const Profile& profile)
{
    writeAtOnce([&](Connection& sql) { profiles::update(sql, profile); });
}

void Storage::removeProfile(ProfileId profile, QDate today)
{
    writeAtOnce([&](Connection& sql) { profiles::trash(sql, profile, today); });
    m_seen.erase(profile);
}

QString Storage::bringBack(ProfileId profile)
{
    writeAtOnce([&](Connection& sql) { profiles::bringBack(sql, profile); });
    const std::vector<Profile> present = profiles();
    const auto found = std::ranges::find(present, profile, &Profile::id);
    if (found == present.end())
        throw Refusal(tr("ce profil n’est plus dans la corbeille"));
    return found->name;
}

void Storage::eraseProfile(ProfileId profile)
{
    writeAtOnce([&](Connection& sql) { profiles::erase(sql, profile); });
}

std::vector<Profile> Storage::claimedProfiles()
{
    return m_worker->ask(profiles::claimed);
}

std::vector<TrashedProfile> Storage::trashedProfiles()
{
    return m_worker->ask(profiles::trashed);
}

void Storage::keep(const Hold& hold, const SeatedGame& game)
{
    m_worker->post(
        [this, hold, game = game, players = seenAmong(hold, game.roster)](Connection& sql) {
            restore(sql, players);
            if (games::keep(sql, hold, game))
                tell(tr(
                    "Cette partie a aussi continué ailleurs. Les deux versions sont gardées dans « Parties en cours », sous le nom de la variante."));
        },
        hold.key.toString());
}

void Storage::keepTime(const Hold& hold, std::chrono::milliseconds playTime)
{
    m_worker->post([=](Connection& sql) { games::keepTime(sql, hold, playTime); });
}

void Storage::bringForward(const QUuid& key, ProfileId profile)
{
    m_worker->post([=](Connection& sql) { games::bringForward(sql, key, profile); });
}

void Storage::setOthersAside(ProfileId profile, const Setup& setup)
{
    m_worker->post([=](Connection& sql) { games::setOthersAside(sql, profile, setup); });
}

void Storage::abandon(const Hold& hold)
{
    m_worker->post([=](Connection& sql) { games::abandon(sql, hold); });
}

void Storage::release(const Hold& hold)
{
    m_worker->post([=](Connection& sql) { games::release(sql, hold); });
}

void Storage::finish(const Hold& hold, const SeatedGame& game, const std::vector<Performance>& performances,
                     const std::optional<Tournament>& tournament)
{
    m_worker->post([this, hold, game = game, performances, tournament, players = seenAmong(hold, game.roster),
                    now = QDateTime::currentDateTimeUtc()](Connection& sql) {
        restore(sql, players);
        results::add(sql, game, performances, now);
        games::release(sql, hold);
        if (tournament)
            tournaments::keep(sql, *tournament);
    });
}

std::vector<WaitingGame> Storage::waiting(ProfileId profile)
{
    return m_worker->ask([&](Connection& sql) { return games::waiting(sql, profile); });
}

std::optional<ResumedGame> Storage::resume(const QUuid& key, ProfileId profile)
{
    return m_worker->ask([&](Connection& sql) { return games::resume(sql, key, profile); });
}

std::optional<ResumedGame> Storage::resumeBout(const QUuid& id, ProfileId profile)
{
    return m_worker->ask([&](Connection& sql) { return games::resumeBout(sql, id, profile); });
}

bool Storage::hasSeen(const QUuid& id)
{
    return m_worker->ask([&](Connection& sql) { return games::hasSeen(sql, id); });
}

void Storage::rememberChoice(ProfileId profile, const Seating& seating)
{
    m_worker->post([=](Connection& sql) { habits::rememberChoice(sql, profile, seating); });
}

std::optional<Seating> Storage::lastChoice(ProfileId profile, const QString& game)
{
    return m_worker->ask([&](Connection& sql) { return habits::lastChoice(sql, profile, game); });
}

void Storage::rememberRematch(ProfileId profile, const Seating& seating, QDate day)
{
    m_worker->post([=](Connection& sql) { habits::rememberRematch(sql, profile, seating, day); });
}

std::optional<Seating> Storage::rematch(ProfileId profile, const QString& game, QDate day)
{
    return m_worker->ask([&](Connection& sql) { return habits::rematch(sql, profile, game, day); });
}

std::vector<std::optional<ProfileId>> Storage::companions(ProfileId profile)
{
    return m_worker->ask([&](Connection& sql) { return habits::companions(sql, profile); });
}

void Storage::addSighting(ProfileId profile, const Sighting& sighting)
{
    m_worker->post([=](Connection& sql) { habits::addSighting(sql, profile, sighting); });
}

std::vector<Sighting> Storage::sightings(ProfileId profile, const QString& deal)
{
    return m_worker->ask([&](Connection& sql) { return habits::sightings(sql, profile, deal); });
}

void Storage::keep(const Tournament& tournament)
{
    m_worker->post([=](Connection& sql) { tournaments::keep(sql, tournament); });
}

std::optional<Tournament> Storage::tournamentUnderWay()
{
    return m_worker->ask(tournaments::underWay);
}

std::optional<Tournament> Storage::endedTournament(int age)
{
    return m_worker->ask([&](Connection& sql) { return tournaments::ended(sql, age); });
}

Tally Storage::tournamentTally(ProfileId profile)
{
    return m_worker->ask([&](Connection& sql) { return tournaments::tally(sql, profile); });
}

Series Storage::series(const Seating& seating)
{
    return m_worker->ask([&](Connection& sql) { return series::find(sql, seating); });
}

void Storage::resetSeries(const Seating& seating)
{
    m_worker->post([=](Connection& sql) { series::reset(sql, seating); });
}

Standing Storage::standing(std::optional<ProfileId> profile, const Setup& setup)
{
    const QString key = gameOf(setup).variant(setup).key;
    return m_worker->ask([&](Connection& sql) {
        Standing standing = standings::find(sql, profile, setup.game, key)[key];
        if (setup.challengeDay.isValid())
            standing.best = results::bestOfDay(sql, profile, setup);
        return standing;
    });
}

Standings Storage::standings(ProfileId profile, const QString& game)
{
    return m_worker->ask([&](Connection& sql) { return standings::find(sql, profile, game); });
}

std::map<ProfileId, Standing> Storage::standingsAt(const Setup& setup)
{
    return m_worker->ask([&](Connection& sql) {
        return setup.challengeDay.isValid() ? results::ofDay(sql, setup)
                                            : standings::byProfile(sql, setup.game, gameOf(setup).variant(setup).key);
    });
}

Tally Storage::tally(std::optional<ProfileId> profile, const QString& game)
{
    return m_worker->ask([&](Connection& sql) { return standings::tally(sql, profile, game); });
}

std::vector<PlayedVariant> Storage::playedVariants(const QString& game)
{
    return m_worker->ask([&](Connection& sql) { return standings::playedVariants(sql, game); });
}

std::optional<Setup> Storage::sampleOf(const QString& game, const QString& variant)
{
    return m_worker->ask([&](Connection& sql) { return standings::sampleOf(sql, game, variant); });
}

std::vector<Result> Storage::history(ProfileId profile, const QString& game, const QString& variant, int count)
{
    return m_worker->ask([&](Connection& sql) { return results::history(sql, profile, game, variant, count); });
}

std::optional<SeatedGame> Storage::replay(ResultId result)
{
    return m_worker->ask([&](Connection& sql) { return results::replay(sql, result); });
}

std::vector<QDate> Storage::challengesWon(ProfileId profile)
{
    return m_worker->ask([&](Connection& sql) { return results::challengesWon(sql, profile); });
}

std::vector<Duel> Storage::duels(ProfileId profile)
{
    return m_worker->ask([&](Connection& sql) { return results::duels(sql, profile); });
}

Attempts Storage::attempts(const AttemptFilter& filter)
{
    return m_worker->ask([&](Connection& sql) { return attempts::find(sql, filter); });
}

std::vector<Setup> Storage::sharedDeals(int count)
{
    return m_worker->ask([&](Connection& sql) { return attempts::sharedDeals(sql, count); });
}

QByteArray Storage::csv()
{
    return m_worker->ask(Csv::write);
}

QByteArray Storage::csvOf(const QString& folder)
{
    Folder::requireDatabase(folder);
    QByteArray csv;
    Folder::tryOut(folder, [&csv](Connection& sql) { csv = Csv::write(sql); });
    return csv;
}

void Storage::flush()
{
    m_worker->flush();
}

void Storage::tell(const QString& message)
{
    QMetaObject::invokeMethod(
        this, [this, message] { emit troubled(message); }, Qt::QueuedConnection);
}

void Storage::writeAtOnce(const Task& write)
{
    if (!m_worker->attempt(write))
        throw Refusal(tr("un autre programme bloque les données de Récré ; réessayez dans un instant"));
}

std::vector<Profile> Storage::seenAmong(const Hold& hold, const Roster& roster) const
{
    std::vector<Profile> players;
    for (const ProfileId id : hold.keepers(roster)) {
        if (const auto seen = m_seen.find(id); seen != m_seen.end())
            players.push_back(seen->second);
    }
    return players;
}

void Storage::restore(Connection& sql, const std::vector<Profile>& players)
{
    for (const Profile& profile : players) {
        if (profiles::bringBack(sql, profile.id) || profiles::restore(sql, profile))
            tell(tr("Le profil « %1 » a été supprimé dans une autre fenêtre. Il est rétabli pour garder cette partie.")
                     .arg(profile.name));
    }
}

} // namespace recre
