#pragma once

#include "app/games/board/DrawnItem.h"
#include "core/games/proximity/Chase.h"

namespace recre::proximity {

/// An overlay for Proximity's lesson: lines ("threads") from top-row tiles to the last-row tiles that they change.
class LinksItem : public BoxItem {
public:
    explicit LinksItem(GridSize size);

    void setLinks(std::vector<Link> links);
    const std::vector<Link>& links() const { return m_links; }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override;

private:
    QColor colourOf(int index) const;
    /// Where a thread ends, in cells. Threads that reach the same tile end side by side, so that they can be counted.
    QPointF endOf(int index, Cell bottom) const;

    GridSize m_size;
    std::vector<Link> m_links;
};

} // namespace recre::proximity
