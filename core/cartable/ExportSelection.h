#pragma once

#include "core/cartable/Cartable.h"
#include "core/storage/DataFolder.h"
#include "core/storage/ResultTable.h"

namespace recre::cartable {

/// What a data folder can export to a cartable, for the dialogs and the command line. Call of(), remove unwanted items
/// from the vectors, then call pack().  Failures are thrown as a UserError.
struct ExportSelection {
    Q_DECLARE_TR_FUNCTIONS(ExportSelection)

public:
    enum class Games : std::uint8_t {
        None,
        /// The profiles' results, games in progress, tournaments, series, last choices and seen deals.
        All,
        /// See PlayerExport::addGamesToShare().
        InProgressToShare,
        /// The results of `resultsFile`.
        ResultsToShare
    };

    QString folder;
    storage::DatabaseReader database;
    std::vector<Deck> decks;
    /// The saved levels and the level editor's unsaved drafts.
    std::vector<snake::Level> levels;
    std::vector<Profile> profiles;
    Games games = Games::All;
    /// A sentence for the user on each item that cannot be exported.
    QStringList notes;
    std::optional<storage::SharedFileId> resultsFile;

    /// Lists a data folder by opening its database directly, for callers that have no Storage.
    static ExportSelection of(const QString& folder);
    static ExportSelection of(const QString& folder, const storage::DatabaseReader& database);

    /// Adds the saved decks and levels, without the editor's drafts.
    void addLibrary();

    /// Stores the revisions of what is selected, if the folder can be written, and then calls build().
    Cartable pack(const Progress& progress = {});
    /// Builds the cartable, then decodes it again to check that it can be opened. Appends to `notes`.
    Cartable build(const Progress& progress = {});
};

} // namespace recre::cartable
