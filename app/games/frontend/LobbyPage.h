#pragma once

#include "app/games/frontend/Page.h"
#include "app/kit/services/Services.h"
#include "app/kit/widgets/TileGrid.h"
#include "app/kit/widgets/TopBar.h"

namespace recre {

class Label;

/// A page of levels to pick from, under a sentence that presents them.
class LobbyPage : public Page {
public:
    const Game* game() const override { return &m_game; }

protected:
    /// `tileWidth` is in ems.
    LobbyPage(const Game& game, Hue hue, const QString& title, qreal tileWidth, Services& services);

    Services& services() const { return m_services; }
    TopBar* bar() const { return m_bar; }
    TileGrid* grid() const { return m_grid; }
    void setIntroduction(const QString& text);
    /// Between the introduction and the tiles.
    void addRow(QLayout* row);
    void clearTiles();
    /// A tile that plays `setup`, and says so if a game of it waits.
    Tile* addTile(Tile::Content content, const Setup& setup);
    /// Brings that tile into view, and gives it the keyboard when the page opens.
    void startAt(Tile* tile);
    /// Marks the first level that is still to be won.
    void markAsNext(Tile::Content& content) const;

private:
    const Game& m_game;
    Hue m_hue;
    Services& m_services;
    TopBar* m_bar;
    Label* m_introduction;
    TileGrid* m_grid;
    QVBoxLayout* m_column;
    /// The kinds of the unfinished games.
    QStringList m_waiting;
};

} // namespace recre
