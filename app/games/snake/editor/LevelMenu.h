#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Tile.h"
#include "core/games/snake/editing/LevelLibrary.h"

#include <QMenu>

namespace recre::snake {

/// The actions on a saved level in SnakeChooser. Adds two buttons, a context menu and shortcuts to the tile that owns
/// it.
class LevelMenu : public QMenu {
    Q_OBJECT

public:
    /// The width that the buttons take at the right of the tile's picture, in ems.
    static constexpr qreal buttonRoom = 3.4;

    LevelMenu(SavedLevel saved, Services& services, Tile* tile);

signals:
    void libraryChanged();

private:
    void addEntry(const QString& text, const QKeySequence& key, void (LevelMenu::*action)());
    void addButtons();
    void edit();
    void askForName();
    void duplicate();
    void askWhereToExport();
    void askToRemove();

    SavedLevel m_saved;
    Services& m_services;
    LevelLibrary m_library;
    Tile* m_tile;
};

} // namespace recre::snake
