#include "core/storage/SeenDealRepository.h"

#include "core/games/Catalogue.h"
#include "core/games/SavedGame.h"
#include "core/storage/DatabaseWorker.h"

namespace recre {

using namespace storage;

void SeenDealRepository::add(ProfileId profile, const SeenDeal& seenDeal)
{
    m_worker.write([=](Connection& sql) { insert(sql, profile, seenDeal); });
}

std::vector<SeenDeal> SeenDealRepository::find(ProfileId profile, const QString& deal) const
{
    return m_worker.read([&](Connection& sql) -> std::vector<SeenDeal> {
        std::vector<SeenDeal> found;
        for (Rows rows = sql.run("SELECT source, day FROM sightings WHERE profile = ? AND deal = ?", {profile, deal});
             rows.next();)
            found.push_back({deal, rows.uuid(), rows.day()});
        return found;
    });
}

void SeenDealRepository::insert(Connection& sql, ProfileId profile, const SeenDeal& seenDeal)
{
    sql.run("REPLACE INTO sightings (profile, deal, source, day) SELECT id, ?, ?, ? FROM profiles WHERE id = ?",
            {seenDeal.deal, seenDeal.source, seenDeal.day, profile});
}

std::optional<QString> SeenDealRepository::dealShownBy(const QJsonObject& savedGame, bool isWon)
{
    const QJsonObject json = savedGame["setup"].toObject();
    if (!savedGame["revealed"].toBool() && json["game"] != "memory" && json["game"] != "quiz" &&
        !(isWon && json.contains("challengeDay")))
        return std::nullopt;
    const Setup setup = SavedGame::setupFromJson(json);
    return gameOf(setup).dealKey(setup);
}

} // namespace recre
