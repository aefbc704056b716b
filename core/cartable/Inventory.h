#pragma once

#include "core/cartable/Cartable.h"
#include "core/storage/DataFolder.h"

namespace recre::cartable {

/// What a data folder could put in a cartable. To choose, erase from the vectors what should stay behind. The folder is
/// left as it is, and failures are thrown as a UserError.
struct Inventory {
    Q_DECLARE_TR_FUNCTIONS(Inventory)

public:
    QString folder;
    storage::Reader database;
    std::vector<Deck> decks;
    /// With the editor's unsaved drafts.
    std::vector<snake::Level> levels;
    std::vector<Profile> profiles;
    /// Whether the profiles take what they played with them.
    bool withGames = true;
    /// A sentence for each thing that cannot be carried.
    QStringList notes;

    /// Of a folder that has no window here.
    static Inventory of(const QString& folder);
    static Inventory of(const QString& folder, const storage::Reader& database);

    /// Makes the file and reads it back, as a backup that could not be opened would be worse than none. Adds to the
    /// notes.
    Cartable pack(const Progress& progress = {});
};

} // namespace recre::cartable
