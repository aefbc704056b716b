#pragma once

#include <QString>

#include <set>
#include <vector>

namespace recre::cartable {

/// The status and the local name of an imported profile, deck or level.
struct ImportedItem {
    enum class Status : std::uint8_t { New, Renamed, Known };

    Status status = Status::New;
    QString name;
    QString nameHere;
};

/// What merging a cartable adds to a data folder. The vectors are in the cartable's order.
struct MergeReport {
    std::vector<ImportedItem> decks;
    std::vector<ImportedItem> levels;
    int newPhotos = 0;
    std::vector<ImportedItem> people;
    /// The indexes in `people` of the new people who have the same name as an existing profile.
    std::set<int> namesakes;
    int newResults = 0;
    /// Like `newTournaments`, also counts those already stored that are further advanced in the cartable.
    int newUnfinished = 0;
    int newTournaments = 0;
};

} // namespace recre::cartable
