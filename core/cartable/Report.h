#pragma once

#include <QString>

#include <set>
#include <vector>

namespace recre::cartable {

/// What becomes of a profile, a deck or a level that comes from elsewhere.
struct ImportedItem {
    enum class Status : std::uint8_t { New, Renamed, Known };

    Status status = Status::New;
    QString name;
    QString nameHere;
};

/// What merging a cartable adds to a data folder. The vectors are in the cartable's order.
struct Report {
    std::vector<ImportedItem> decks;
    std::vector<ImportedItem> levels;
    int newPhotos = 0;
    std::vector<ImportedItem> people;
    /// The people who are new, and have the name of a profile that was here before.
    std::set<int> namesakes;
    int newResults = 0;
    /// These two count those that have gone further, too.
    int newUnfinished = 0;
    int newTournaments = 0;
};

} // namespace recre::cartable
