#pragma once

#include "core/revisions/VersionedItem.h"
#include "core/storage/ResultTable.h"

namespace recre::cartable {

struct MergeOptions {
    /// The indexes of the people whom an adult has confirmed to be their namesakes here.
    std::set<int> samePeople;
    /// Whether to bring back what was deleted or removed here.
    bool restoresDeleted = false;
    /// Set when the cartable is a file of the shared folder.
    std::optional<storage::SharedFileId> sharedFile;
    QDate today = QDate::currentDate();
};

/// What a merge does to one profile, class, deck or level.
struct ImportedItem {
    enum class Status : std::uint8_t {
        New,
        Changed,
        Known,
        /// The item was deleted here, and stays so.
        LeftOut,
        /// The item goes to the trash.
        Removed
    };

    ItemKind kind = ItemKind::Profile;
    Status status = Status::New;
    /// The name before the merge: in the cartable for a new item, and otherwise here.
    QString name;
    QString nameHere;
    /// Whether the item's name, or its cards or drawing, had been changed on two computers at once.
    bool hasNameConflict = false;
    bool hasContentsConflict = false;
};

/// What merging a cartable changes in a data folder.
struct MergeReport {
    /// These three are in the cartable's order.
    std::vector<ImportedItem> decks;
    std::vector<ImportedItem> levels;
    std::vector<ImportedItem> people;
    /// The other items that change: those removed, renamed classes, and those that a namesake gives another name.
    std::vector<ImportedItem> others;
    /// The indexes in `people` of the new people who have the same name as an existing profile.
    std::set<int> namesakes;
    int newPhotos = 0;
    int newResults = 0;
    /// Like `newTournaments`, also counts those already stored that are further advanced in the cartable.
    int newUnfinished = 0;
    int newTournaments = 0;

    /// The four lists of items, one after the other.
    std::vector<ImportedItem> items() const
    {
        std::vector<ImportedItem> all;
        for (const auto* list : {&decks, &levels, &people, &others})
            all.insert(all.end(), list->begin(), list->end());
        return all;
    }
};

} // namespace recre::cartable
