#pragma once

#include "core/cartable/Cartable.h"
#include "core/cartable/MergeReport.h"
#include "core/revisions/ItemIndex.h"

namespace recre::cartable {

/// Merges a cartable's profiles, classes, decks and levels into an ItemIndex, in memory. preview() stops there, and
/// merge() saves the index.
class ItemMerge {
public:
    ItemMerge(ItemIndex& index, const Cartable& cartable, const MergeOptions& options);

    /// The report, without the games and photos.
    const MergeReport& report() const { return m_report; }
    /// The profile of each of the cartable's people who has one and is not left out. New people have one once the index
    /// is saved.
    ProfileIdMap profileIds() const;

private:
    /// An item of the cartable, completed with what a cartable of release 1.1 lacks.
    struct Incoming : CarriedItem {
        /// The name under which the cartable shows it.
        QString name;
        std::optional<QJsonObject> contents;
    };
    /// An item's state before the merge.
    struct Before {
        bool isLive = false;
        QString name;
        std::map<Property, Revision> properties;
    };

    void listIncoming(const Cartable& cartable);
    void mergeOne(Incoming& incoming);
    LocalItem* matchOf(Incoming& incoming);
    LocalItem* matchWithoutId(Incoming& incoming);
    void mergeProperties(LocalItem& item, const VersionedItem& other, const std::optional<QJsonObject>& contents);
    ImportedItem describe(const LocalItem& item, const QString& incomingName) const;
    void writeReport();
    LocalItem* localOf(const Incoming& incoming) const;

    ItemIndex& m_index;
    const MergeOptions& m_options;
    std::vector<Incoming> m_incoming;
    std::map<const LocalItem*, Before> m_before;
    std::set<std::pair<const LocalItem*, Property>> m_conflicts;

    MergeReport m_report;
};

} // namespace recre::cartable
