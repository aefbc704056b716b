#pragma once

#include "app/games/cards/DeckChooser.h"

namespace recre::memory {

/// Memory's part of the set-up page: table sizes, and built-in and personal decks.
class MemoryChooser : public DeckChooser {
    Q_OBJECT

public:
    MemoryChooser(const Frontend& frontend, Services& services, TopBar& bar);

protected:
    void fill() override;
    Setup withDeck(const Setup& setup, const Deck& deck) const override;

private:
    void offerTables();

    TileGrid& m_tables;
};

} // namespace recre::memory
