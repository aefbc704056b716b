#include "core/cartable/ExportSelection.h"

#include "core/cartable/Archive.h"
#include "core/cartable/PlayerExport.h"
#include "core/decks/DeckLibrary.h"
#include "core/games/snake/editing/DraftFile.h"
#include "core/games/snake/editing/LevelLibrary.h"
#include "core/play/UserError.h"
#include "core/storage/ProfileTable.h"

namespace recre::cartable {

ExportSelection ExportSelection::of(const QString& folder)
{
    const storage::DataFolder data(folder);
    ExportSelection inventory = of(folder, data.reader());
    if (inventory.decks.empty() && inventory.levels.empty())
        data.requireDatabase();
    return inventory;
}

ExportSelection ExportSelection::of(const QString& folder, const storage::DatabaseReader& database)
{
    ExportSelection inventory{.folder = folder, .database = database};
    const DeckLibrary library(decksFolderIn(folder));
    for (const auto& [fileVersion, deck] : library.decks())
        inventory.decks.push_back(deck);
    for (const auto& [path, cause] : library.unreadable())
        inventory.notes << UserError(cause).opening(path).sentence();
    const auto [levels, errors] = snake::LevelLibrary(folder).list();
    for (const snake::SavedLevel& saved : levels)
        inventory.levels.push_back(saved.level);
    inventory.notes << errors;
    std::ranges::copy(snake::DraftFile::unsavedLevels(snake::LevelLibrary(folder)),
                      std::back_inserter(inventory.levels));
    // Leave out the unused default profile: every computer has one, and imports would accumulate them.
    database(
        [&inventory](storage::Connection& sql) { inventory.profiles = storage::profiles::withoutPlaceholder(sql); });
    return inventory;
}

Cartable ExportSelection::pack(const Progress& progress)
{
    Cartable cartable{.decks = decks, .levels = levels};
    const Photos photos(decksFolderIn(folder));
    for (const Deck& deck : decks) {
        int missing = 0;
        for (const QString& hash : deck.photos) {
            QFile file(photos.pathOf(hash));
            const QByteArray photo = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
            if (Archive::isPhoto(photo, hash))
                cartable.photos[hash] = photo;
            else
                ++missing;
        }
        if (missing > 0)
            notes << tr("Il manque %n photos au paquet « %1 ».", nullptr, missing).arg(deck.ownName);
    }
    QByteArray file;
    database([&](storage::Connection& sql) {
        cartable.players = {};
        PlayerExport players(sql, profiles, cartable.players);
        ResultSource results;
        if (withGames && !profiles.empty()) {
            players.addGames();
            results = [&](const ResultSink& sink) { players.readResults(sink, progress.part(0, 0.7)); };
        }
        file = Archive::encode(cartable, results);
        if (players.damagedCount() > 0)
            notes << tr("%n parties abîmées sont laissées de côté.", nullptr, players.damagedCount());
    });
    cartable = {};
    return Archive::decode(file, progress.part(0.7, 1));
}

} // namespace recre::cartable
