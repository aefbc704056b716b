#pragma once

#include "app/games/frontend/Chooser.h"
#include "core/decks/DeckLibrary.h"
#include "core/games/taquin/Options.h"

namespace recre::taquin {

/// Taquin's part of the set-up page: the size, and the tiles' look (numbers, the player's photos or an illustration).
class TaquinChooser : public Chooser {
    Q_DECLARE_TR_FUNCTIONS(TaquinChooser)

public:
    TaquinChooser(const Frontend& frontend, Services& services, TopBar& bar);

protected:
    void fill() override;

private:
    void offerSize(const Options& board);
    void offerLook(const TileStyle& look, const QString& title);
    void offerPhotos();
    void askForPhoto();
    void askForName(const DeckLibrary::Entry& entry);
    void askToRemove(const DeckLibrary::Entry& entry);
    /// Adds a button that acts on the chosen puzzle, and shows only while there is one.
    void addPuzzleButton(TopBar& bar, Button* button, void (TaquinChooser::*action)(const DeckLibrary::Entry&));

    DeckLibrary m_library;
    TileGrid& m_sizes;
    TileGrid& m_looks;
};

/// The setup with its puzzle as it now is in the library, or with numbers if that puzzle has been deleted.
Setup withCurrentPuzzle(const Setup& setup, const DeckLibrary& library);

} // namespace recre::taquin
