#pragma once

#include "core/cartable/Cartable.h"
#include "core/storage/DataFolder.h"

namespace recre::cartable {

/// What a data folder can export to a cartable, for the dialogs and the command line. Call of(), remove unwanted items
/// from the vectors, then call pack(). The folder is never changed. Failures are thrown as a UserError.
struct ExportSelection {
    Q_DECLARE_TR_FUNCTIONS(ExportSelection)

public:
    QString folder;
    storage::DatabaseReader database;
    std::vector<Deck> decks;
    /// The saved levels and the level editor's unsaved drafts.
    std::vector<snake::Level> levels;
    std::vector<Profile> profiles;
    /// Whether the profiles' results, games in progress and tournaments are exported too.
    bool withGames = true;
    /// A sentence for the user on each item that cannot be exported.
    QStringList notes;

    /// Lists a data folder by opening its database directly, for callers that have no Storage.
    static ExportSelection of(const QString& folder);
    static ExportSelection of(const QString& folder, const storage::DatabaseReader& database);

    /// Builds the cartable, then decodes it again to check that it can be opened. Appends to `notes`.
    Cartable pack(const Progress& progress = {});
};

} // namespace recre::cartable
