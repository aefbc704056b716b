#pragma once

#include "core/cartable/PlayerData.h"
#include "core/play/Progress.h"
#include "core/storage/ResultTable.h"

namespace recre::cartable {

/// Reads some profiles of a database, and what they played, into a PlayerData. Use it within one transaction.
class PlayerExport {
public:
    PlayerExport(storage::Connection& sql, const std::vector<Profile>& profiles, PlayerData& data);

    /// All that the profiles played, but for their finished games.
    void addGames();
    /// Adds the variants and the materials of these games as it meets them.
    void readResults(const ResultSink& sink, const Progress& progress);
    /// The games that were left out because they cannot be decoded.
    int damagedCount() const { return m_damagedCount; }

private:
    std::optional<int> personOf(ProfileId profile) const;
    void addProfileDetails();
    void addUnfinished();
    void addTournaments();
    void addChoices();
    void addSeries();
    void addSeenDeals();
    std::optional<int> variantOf(storage::VariantId id);
    int materialOf(storage::MaterialId id);
    void readReplay(PlayerData::Finished& game, qint64 replay);

    storage::Connection& m_sql;
    const std::vector<Profile>& m_profiles;
    PlayerData& m_data;
    ProfileIdMap m_profileIds;
    std::map<storage::VariantId, std::optional<int>> m_variants;
    std::map<storage::MaterialId, int> m_materials;
    int m_damagedCount = 0;
};

} // namespace recre::cartable
