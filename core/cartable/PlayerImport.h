#pragma once

#include "core/cartable/Cartable.h"
#include "core/cartable/MergeReport.h"
#include "core/play/Progress.h"
#include "core/storage/ResultTable.h"

namespace recre::cartable {

/// Adds the games of a cartable's profiles to a database, after ItemMerge, for preview() and merge(). Importing twice
/// changes nothing, so an interrupted import is completed by running it again.
class PlayerImport {
public:
    /// Receives one step of the import and its approximate size. It must run the steps in order, inside transactions.
    using Scheduler = std::function<void(storage::Task step, qsizetype bytes)>;

    /// `cartable`, `options` and `report` must outlive the scheduled steps. `report` must list the cartable's people.
    PlayerImport(const Cartable& cartable, ProfileIdMap profileIds, const MergeOptions& options, MergeReport& report)
        : m_cartable(cartable), m_data(cartable.players), m_options(options), m_report(report),
          m_profileIds(std::move(profileIds))
    {
    }

    /// Fills the report with what run() would do, and changes nothing.
    void preview(storage::Connection& sql, const Progress& progress = {});
    /// Schedules the import's steps; the report is complete after the last.
    void run(const Scheduler& schedule, const Progress& progress = {});

private:
    struct FiledVariant {
        storage::VariantId id{};
        Ranking ranking = Ranking::LowestWins;
        /// Whether its deck or level was erased here, so that its results come without their replays.
        bool isErased = false;
    };
    enum class Novelty : std::uint8_t { Known, Further, New };

    std::optional<ProfileId> profileOf(int person) const { return m_profileIds.find(ProfileId{person + 1}); }
    bool isLeftOut(int person) const { return m_report.people[person].status == ImportedItem::Status::LeftOut; }
    /// Whether the tournament has players from the cartable, and all of them are left out.
    bool isLeftOut(const Tournament& tournament) const;
    void addPeople(storage::Connection& sql);
    void addTournaments(storage::Connection& sql);
    Novelty noveltyOf(storage::Connection& sql, const PlayerData::Unfinished& game) const;
    void addUnfinished(storage::Connection& sql, const PlayerData::Unfinished& game);
    void addChoice(storage::Connection& sql, const PlayerData::Choice& choice) const;
    void addSeries(storage::Connection& sql, const PlayerData::SeriesScore& series) const;
    void addFinished(storage::Connection& sql, const PlayerData::Finished& game);
    qint64 addReplay(storage::Connection& sql, const PlayerData::Finished& game);
    void removeEarlierStates(storage::Connection& sql, ProfileId profile, qint64 replay) const;
    FiledVariant variantAt(storage::Connection& sql, int index);

    const Cartable& m_cartable;
    const PlayerData& m_data;
    const MergeOptions& m_options;
    MergeReport& m_report;
    ProfileIdMap m_profileIds;
    /// The stored materials and variants, by their index in the cartable.
    std::map<int, storage::MaterialId> m_materials;
    std::map<int, FiledVariant> m_variants;
    /// The state before the import: the Record::id of each game in progress, and the (profile, game) pairs that already
    /// had a choice or a game on their home card.
    std::set<QUuid> m_gamesInProgress;
    std::set<std::pair<ProfileId, QString>> m_usedCards;
};

} // namespace recre::cartable
