#pragma once

#include "app/games/frontend/Chooser.h"
#include "core/decks/DeckLibrary.h"

namespace recre::memory {

/// Memory's part of the set-up page: table sizes, built-in and personal decks, and buttons to create a deck.
class MemoryChooser : public Chooser {
    Q_OBJECT

public:
    MemoryChooser(const Frontend& frontend, Services& services, TopBar& bar);

protected:
    void fill() override;

private:
    void offerTables();
    Tile* offerDeck(const Deck& deck);
    void addTools(Tile* tile, const DeckLibrary::Entry& entry);
    void askForPhotos();
    void edit(DeckLibrary::Entry entry);
    void confirmRemoval(const DeckLibrary::Entry& entry);
    void warnAboutUnreadableDecks();

    DeckLibrary m_library;
    TileGrid& m_tables;
    TileGrid& m_decks;
};

} // namespace recre::memory
