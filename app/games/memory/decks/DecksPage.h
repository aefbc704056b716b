#pragma once

#include "app/games/frontend/LobbyPage.h"
#include "core/games/memory/decks/DeckLibrary.h"

namespace recre::memory {

/// The decks to play with, built in and personal, and the way to make more.
class DecksPage : public LobbyPage {
    Q_OBJECT

public:
    explicit DecksPage(Services& services);

    void enter() override;

private:
    Setup lastChoice() const;
    Tile* addDeck(const Deck& deck, const Setup& last);
    void addTools(Tile* tile, const DeckLibrary::Entry& entry);
    void askForPhotos();
    void edit(DeckLibrary::Entry entry);
    void confirmRemoval(const DeckLibrary::Entry& entry);
    void showUnreadable();

    DeckLibrary m_library;
    Label* m_unreadable;
    /// As they were last shown, so that one that is new or changed can take the focus.
    std::optional<std::vector<Deck>> m_shown;
};

} // namespace recre::memory
