#include "app/games/board/GameScene.h"

#include "app/games/board/BurstItem.h"
#include "app/games/board/ConfettiItem.h"
#include "app/games/board/PointsItem.h"

#include <QGraphicsView>

namespace recre {

GameScene::GameScene(GameModel& model, Services& services)
    : m_model(model), m_services(services), m_confetti(add<ConfettiItem>()), m_burst(add<BurstItem>())
{
    // Keeping an index up to date costs more than it saves when items move on every frame.
    setItemIndexMethod(NoIndex);
    connect(&model, &GameModel::rebuilt, this, &GameScene::redraw);
}

void GameScene::fitTo(QSizeF room, qreal pixelRatio)
{
    m_room = room.expandedTo({40, 40});
    m_pixelRatio = pixelRatio;
    redraw();
}

void GameScene::redraw()
{
    m_confetti->stop();
    m_burst->stop();
    setSceneRect({{}, m_room});
    layOut();
    for (QGraphicsView* view : views())
        view->resetCachedContent();
    update();
}

void GameScene::celebrate(Celebration celebration)
{
    m_confetti->burst(visibleRect(), celebration);
}

void GameScene::setLabels(std::vector<ParticipantLabel> labels)
{
    // No redraw until a view shows the scene: nothing is laid out yet.
    if (std::exchange(m_labels, std::move(labels)) != m_labels && !views().isEmpty())
        redraw();
}

void GameScene::welcome(const SeatAssignment& participants)
{
    std::vector<int> smallChildSeats;
    for (int seat = 0; seat < participants.size(); ++seat) {
        if (m_services.profiles.isSmallChild(participants[seat]))
            smallChildSeats.push_back(seat);
    }
    const bool hasChanged = participants != m_participants || smallChildSeats != m_smallChildSeats;
    m_participants = participants;
    m_smallChildSeats = std::move(smallChildSeats);
    if (hasChanged && !views().isEmpty())
        redraw();
}

void GameScene::popPoints(int seat, int points, QPointF place, qreal height)
{
    if (m_points[seat] == nullptr)
        m_points[seat] = add<PointsItem>();
    m_points[seat]->pop(points, hueOf(seat), place, height);
}

void GameScene::burst(QPointF centre, qreal radius, const QColor& colour)
{
    m_burst->start(centre, radius, colour);
}

QRectF GameScene::visibleRect() const
{
    return {views().isEmpty() ? QPointF() : views().constFirst()->mapToScene(0, 0), m_room};
}

qreal GameScene::snapped(qreal length) const
{
    return std::floor(length * m_pixelRatio + 1e-6) / m_pixelRatio;
}

QRectF GameScene::centred(QSizeF size) const
{
    return {QPointF(snapped((m_room.width() - size.width()) / 2), snapped((m_room.height() - size.height()) / 2)),
            size};
}

void GameScene::setBackgroundCached(bool cached)
{
    for (QGraphicsView* view : views())
        view->setCacheMode(cached ? QGraphicsView::CacheBackground : QGraphicsView::CacheNone);
}

void GameScene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    // Beyond `exposed`, whose edge may fall mid-pixel at 150% and would leave a pale line.
    painter->fillRect(shrunk(exposed, -2), brushOf(material(), *painter));
}

} // namespace recre
