#pragma once

#include "app/games/frontend/AdultsSection.h"
#include "app/kit/services/Services.h"
#include "core/decks/DeckLibrary.h"

namespace recre::memory {

/// The « Paquets » section of « Espace adultes »: makes, edits, prints and deletes the family's own decks.
class DecksSection : public AdultsSection {
    Q_OBJECT

public:
    explicit DecksSection(Services& services);

    void refresh() override;

private:
    /// The selected deck as it is now on the disk. Empty if there is none, or if it has been deleted.
    std::optional<DeckLibrary::Entry> chosen();
    void askForPhotos();
    void edit(const DeckLibrary::Entry& entry);
    void askToRemove(const DeckLibrary::Entry& entry);
    void warnAboutUnreadableDecks();

    Services& m_services;
    DeckLibrary m_library;
    /// The deck of each row.
    std::vector<DeckLibrary::Entry> m_shown;
    QListWidget* m_list = nullptr;
    /// The buttons that act on the selected deck.
    std::vector<Button*> m_deckButtons;
};

} // namespace recre::memory
