#pragma once

#include "core/cartable/PlayerData.h"
#include "core/play/Progress.h"
#include "core/storage/ResultTable.h"

namespace recre::cartable {

/// Reads the given profiles and their games into a PlayerData, for ExportSelection::pack(). Use it within one
/// transaction.
class PlayerExport {
public:
    PlayerExport(storage::Connection& sql, const std::vector<Profile>& profiles, PlayerData& data);

    /// Adds the profiles' games in progress, tournaments, choices, series and seen deals, but not their results.
    void addGames();
    /// Like addGames(), for the shared folder: tournaments, and the games in progress that did not come from that
    /// folder.
    void addGamesToShare();
    /// Passes each finished game to `sink`, and adds the game's variant and material to the PlayerData. With `file`,
    /// only the results that belong in that file of the shared folder.
    void readResults(const ResultSink& sink, std::optional<storage::SharedFileId> file, const Progress& progress);
    /// The number of games left out because they cannot be decoded.
    int damagedCount() const { return m_damagedCount; }

private:
    std::optional<int> personOf(ProfileId profile) const;
    void addProfileDetails();
    void addUnfinished(const QString& condition);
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
