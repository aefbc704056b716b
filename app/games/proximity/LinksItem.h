#pragma once

#include "app/games/board/DrawnItem.h"
#include "core/games/proximity/Chase.h"

namespace recre::proximity {

/// Over the whole board: threads from top tiles to the tiles that they change in the last row.
class LinksItem : public BoxItem {
public:
    explicit LinksItem(GridSize size);

    void setLinks(std::vector<Link> links);
    const std::vector<Link>& links() const { return m_links; }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    QColor colourOf(int index) const;
    /// In cells. The threads that reach one tile end side by side, so that they can be counted.
    QPointF endOf(int index, Cell bottom) const;

    GridSize m_size;
    std::vector<Link> m_links;
};

} // namespace recre::proximity
