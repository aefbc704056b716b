#pragma once

#include "app/games/frontend/Chooser.h"
#include "app/kit/widgets/Tabs.h"
#include "core/decks/DeckLibrary.h"

namespace recre {

/// Base class of the choosers of Memory and the quiz. It offers the built-in and personal decks, under three tabs.
class DeckChooser : public Chooser {
    Q_OBJECT

protected:
    DeckChooser(const Frontend& frontend, Services& services, TopBar& bar);

    virtual Setup withDeck(const Setup& setup, const Deck& deck) const = 0;

    /// A subclass calls addDeckSection() in its constructor, and offerDecks() in fill().
    void addDeckSection(int weight);
    /// Offers the decks of the tab that holds `chosen`, or of the tab that the player has just opened.
    void offerDecks(const Deck& chosen);

private:
    void offerOwnDecks(const Deck& chosen);
    void offerDeck(const Deck& deck);

    DeckLibrary m_library;
    Tabs* m_tabs;
    TileGrid* m_decks = nullptr;
    bool m_keepsTab = false;
};

/// A personal deck as it is now, since it may have been corrected or renamed. Empty if it has been deleted.
std::optional<Deck> currentVersionOf(const Deck& deck, const Services& services);

} // namespace recre
