#pragma once

#include "app/kit/widgets/Tile.h"

#include <QScrollArea>

namespace recre {

/// Small tiles in as many columns as fit. It scrolls only if they cannot all be shown at a readable size.
class TileGrid : public QScrollArea {
public:
    /// The least width of a tile, in ems.
    explicit TileGrid(qreal tileWidth, QWidget* parent = nullptr);

    Tile* addTile(Tile::Content content);
    /// For a few tiles that have the page to themselves.
    void centreTiles();
    void clear();
    /// Scrolls to it, once the page has been laid out.
    void reveal(Tile* tile);
    const std::vector<Tile*>& tiles() const { return m_tiles; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void arrange();

    qreal m_tileWidth;
    std::vector<Tile*> m_tiles;
    int m_fewestColumns = 4;
    bool m_isArrangementDue = false;
};

} // namespace recre
