#pragma once

#include "app/kit/widgets/ScrollArea.h"
#include "app/kit/widgets/Thumbnail.h"

namespace recre {

/// A grid of Thumbnail widgets, as large as the room allows. Scrolls only if they cannot all fit at a readable size.
class TileGrid : public ScrollArea {
public:
    /// `least` is the smallest readable thumbnail, in ems.
    TileGrid(QSizeF least, Thumbnail::Foot foot, QWidget* parent = nullptr);

    Thumbnail* addTile(Tile::Content content);
    /// Adds a tile made by the caller, such as a subclass of Thumbnail, and takes ownership of it.
    void adopt(Thumbnail* tile);
    void clear();
    /// Scrolls to the tile, once the page has been laid out.
    void reveal(Tile* tile);
    const std::vector<Thumbnail*>& tiles() const { return m_tiles; }
    /// How many tiles fit side by side in `width`.
    int mostColumns(int width) const;

    QSize minimumSizeHint() const override { return {}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void arrange();
    /// Makes `stop` the grid's only tab stop; the arrow keys reach the other tiles.
    void setTabStop(const QWidget* stop);

    QSizeF m_least;
    Thumbnail::Foot m_foot;
    std::vector<Thumbnail*> m_tiles;
    bool m_isArrangementDue = false;
};

} // namespace recre
