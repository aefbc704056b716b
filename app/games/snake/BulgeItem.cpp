#include "app/games/snake/BulgeItem.h"

namespace recre::snake {

void BulgeItem::setDiscs(std::vector<Disc> discs, const QColor& colour)
{
    prepareGeometryChange();
    m_discs = std::move(discs);
    m_colour = colour;
    m_bounds = {};
    for (const Disc& disc : m_discs)
        m_bounds |= centredSquare(disc.centre, 2 * disc.radius + 2);
    setVisible(!m_discs.empty());
}

void BulgeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    for (const Disc& disc : m_discs)
        fillDisc(*painter, disc.centre, disc.radius, m_colour);
}

} // namespace recre::snake
