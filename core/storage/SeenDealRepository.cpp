#include "core/storage/SeenDealRepository.h"

#include "core/games/Catalogue.h"
#include "core/games/SavedGame.h"
#include "core/storage/DatabaseWorker.h"

namespace recre {

using namespace storage;

void SeenDealRepository::add(ProfileId profile, const Sighting& sighting)
{
    m_worker.write([=](Connection& sql) { insert(sql, profile, sighting); });
}

std::vector<Sighting> SeenDealRepository::find(ProfileId profile, const QString& deal) const
{
    return m_worker.read([&](Connection& sql) -> std::vector<Sighting> {
        std::vector<Sighting> found;
        for (Rows rows = sql.run("SELECT source, day FROM sightings WHERE profile = ? AND deal = ?", {profile, deal});
             rows.next();)
            found.push_back({deal, rows.uuid(), rows.day()});
        return found;
    });
}

void SeenDealRepository::insert(Connection& sql, ProfileId profile, const Sighting& sighting)
{
    sql.run("REPLACE INTO sightings (profile, deal, source, day) SELECT id, ?, ?, ? FROM profiles WHERE id = ?",
            {sighting.deal, sighting.source, sighting.day, profile});
}

std::optional<QString> SeenDealRepository::dealShownBy(const QJsonObject& savedGame)
{
    const QJsonObject json = savedGame["setup"].toObject();
    if (!savedGame["revealed"].toBool() && json["game"] != "memory" && !json.contains("challengeDay"))
        return std::nullopt;
    const Setup setup = SavedGame::setupFromJson(json);
    return gameOf(setup).dealKey(setup);
}

} // namespace recre
