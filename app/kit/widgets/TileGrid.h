#pragma once

#include "app/kit/widgets/ScrollArea.h"
#include "app/kit/widgets/Thumbnail.h"

namespace recre {

/// Thumbnails, as large as its room allows. It scrolls only if they cannot all be shown at a readable size.
class TileGrid : public ScrollArea {
public:
    /// `least` is the smallest readable thumbnail, in ems.
    TileGrid(QSizeF least, Thumbnail::Foot foot, QWidget* parent = nullptr);

    Thumbnail* addTile(Tile::Content content);
    /// One of a kind of its own.
    void adopt(Thumbnail* tile);
    void clear();
    /// Scrolls to it, once the page has been laid out.
    void reveal(Tile* tile);
    const std::vector<Thumbnail*>& tiles() const { return m_tiles; }
    /// How many fit side by side in that width.
    int mostColumns(int width) const;

    QSize minimumSizeHint() const override { return {}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void arrange();
    /// Tab stops once in the grid, and the arrows do the rest.
    void setTabStop(const QWidget* stop);

    QSizeF m_least;
    Thumbnail::Foot m_foot;
    std::vector<Thumbnail*> m_tiles;
    bool m_isArrangementDue = false;
};

} // namespace recre
