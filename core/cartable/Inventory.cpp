#include "core/cartable/Inventory.h"

#include "core/cartable/Archive.h"
#include "core/games/memory/decks/DeckLibrary.h"
#include "core/games/snake/editing/LevelLibrary.h"
#include "core/play/Refusal.h"
#include "core/storage/Folder.h"
#include "core/storage/Profiles.h"

namespace recre::cartable {

Inventory Inventory::of(const QString& folder)
{
    Inventory inventory{.folder = folder};
    const memory::DeckLibrary library(decksFolderIn(folder));
    for (const auto& [ticket, deck] : library.decks())
        inventory.decks.push_back(deck);
    for (const auto& [path, cause] : library.unreadable())
        inventory.notes << Refusal(cause).opening(path).sentence();
    const auto [levels, refusals] = snake::LevelLibrary(folder).list();
    for (const snake::SavedLevel& saved : levels)
        inventory.levels.push_back(saved.level);
    inventory.notes << refusals;

    if (inventory.decks.empty() && inventory.levels.empty())
        storage::Folder::requireDatabase(folder);
    // Every computer has a placeholder, and gathering them would only pile them up.
    storage::Folder::tryOut(
        folder, [&inventory](storage::Connection& sql) { inventory.profiles = storage::profiles::claimed(sql); });
    return inventory;
}

Cartable Inventory::gather()
{
    Cartable cartable{.decks = decks, .levels = levels};
    const Photos photos(decksFolderIn(folder));
    for (const memory::Deck& deck : decks) {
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
    int damaged = 0;
    storage::Folder::tryOut(folder, [&](storage::Connection& sql) {
        cartable.ledger = storage::ledger::extract(sql, profiles, depth, damaged);
    });
    if (damaged > 0)
        notes << tr("%n parties abîmées sont laissées de côté.", nullptr, damaged);
    return cartable;
}

} // namespace recre::cartable
