#include "app/games/board/ConfettiItem.h"

#include <QPen>

namespace recre {

ConfettiItem::ConfettiItem()
{
    setFlag(ItemHasNoContents);
    setZValue(100);
}

void ConfettiItem::burst(const QRectF& area, Celebration celebration)
{
    stop();
    m_pieces = throwConfetti(area, celebration);
    for (const ConfettiPiece& piece : m_pieces) {
        auto* item = new QGraphicsRectItem(piece.shape, this);
        item->setBrush(piece.colour);
        item->setPen(Qt::NoPen);
    }
    m_flight.start(ConfettiPiece::flightTime);
}

void ConfettiItem::fly()
{
    for (auto piece = m_pieces.begin(); QGraphicsItem * item : childItems())
        item->setTransform(piece++->transformAt(m_flight.value()));
    if (!m_flight.isRunning())
        qDeleteAll(childItems());
}

} // namespace recre
