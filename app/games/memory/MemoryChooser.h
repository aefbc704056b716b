#pragma once

#include "app/games/frontend/Chooser.h"
#include "core/decks/DeckLibrary.h"

namespace recre::memory {

/// Memory's part of the set-up page: table sizes, and built-in and personal decks.
class MemoryChooser : public Chooser {
    Q_OBJECT

public:
    MemoryChooser(const Frontend& frontend, Services& services, TopBar& bar);

protected:
    void fill() override;

private:
    void offerTables();
    void offerDeck(const Deck& deck);

    DeckLibrary m_library;
    TileGrid& m_tables;
    TileGrid& m_decks;
};

} // namespace recre::memory
