#include "app/games/pong/Scenery.h"

#include "app/games/pong/BonusPainter.h"
#include "app/games/pong/CourtPainter.h"
#include "app/games/pong/ObstaclePainter.h"
#include "app/kit/theme/Appearance.h"

namespace recre::pong {

Scenery::Scenery(GameScene& scene, const Model& model, const CourtFrame& frame)
    : m_scene(scene), m_model(model), m_frame(frame)
{
    addObstacles();
    addSides();
    addTokens();
}

void Scenery::layOut()
{
    for (int index = 0; SwellingItem * item : m_obstacles) {
        item->place(m_frame.map(court().arena().obstacles[index++].box).toRect());
        item->stop();
    }
    for (int side = 0; DrawnItem * wall : m_walls)
        wall->setBox(stripOf(m_frame, court(), side++, 100, paddleFace));
    for (int seat = 0; DrawnItem * shield : m_shields)
        shield->setBox(stripOf(m_frame, court(), seat++, paddleFace - paddleThickness, paddleFace));
    for (int seat = 0; SwellingItem * lives : m_lives) {
        const int depth = shotAxisOf(seat) == Axis::X ? 2350 : 2100;
        lives->place(m_frame.map(CentredRect{court().pointAt(seat++, depth, squareSide / 2), {1150, 850}}).toRect());
        lives->stop();
    }
    m_tokens = {};
    refresh();
    for (SwellingItem* token : m_tokenItems)
        token->stop();
}

void Scenery::refresh()
{
    for (int index = 0; const Obstacle& obstacle : court().arena().obstacles) {
        SwellingItem& item = *m_obstacles[index++];
        item.setVisible(!obstacle.isBroken && !isOnGround(obstacle));
        if (obstacle.kind == Obstacle::Kind::MovingWall)
            item.setY(m_frame.map(obstacle.box.centre).y() - item.box().height() / 2);
    }
    for (int side = 0; DrawnItem * wall : m_walls) {
        wall->setVisible(!court().isGuarded(side) && court().faceDepthOf(side) > 0);
        ++side;
    }
    // Bonuses would flicker in a match that is fast-forwarded.
    const bool showsBonuses = !m_model.isFastForwarded() && !m_model.isOver();
    for (int seat = 0; DrawnItem * shield : m_shields)
        shield->setVisible(court().bonuses().has(seat++, Bonus::Shield) && showsBonuses);
    for (int slot = 0; const std::optional<BonusToken>& token : court().bonuses().tokens()) {
        SwellingItem& item = *m_tokenItems[slot];
        item.setVisible(token && showsBonuses);
        if (std::exchange(m_tokens[slot++], token) != token && token) {
            item.place(m_frame.map(CentredRect{token->place, {BonusToken::radius, BonusToken::radius}}).toRect());
            item.pop();
        }
    }
}

void Scenery::popLives(int seat)
{
    m_lives[seat]->update();
    m_lives[seat]->pop();
}

void Scenery::addObstacles()
{
    for (const Obstacle& obstacle : court().arena().obstacles) {
        const QString key = QString("obstacle%1/%2/%3")
                                .arg(qToUnderlying(obstacle.kind))
                                .arg(obstacle.value)
                                .arg(obstacle.kind == Obstacle::Kind::Brick ? obstacle.box.centre.y : 0);
        const auto paint = [obstacle, key](QPainter& painter, const QRectF& rect) {
            paintCached(painter, rect, key,
                        [&obstacle](QPainter& sprite, const QRectF& area) { paintObstacle(sprite, area, obstacle); });
        };
        m_obstacles.push_back(m_scene.add<SwellingItem>(paint, 0.2));
    }
}

void Scenery::addSides()
{
    for (DrawnItem*& wall : m_walls) {
        wall = m_scene.add<DrawnItem>(
            [](QPainter& painter, const QRectF& rect) {
                paintBrickRow(painter, rect, mix(theme().court.fill, theme().court.ink, 0.7));
            },
            0.2);
    }
    for (int seat = 0; seat < court().seats(); ++seat) {
        const auto paintShield = [this, seat](QPainter& painter, const QRectF& rect) {
            paintBrickRow(painter, rect, withAlpha(theme().onCourt(m_scene.hueOf(seat)), 0.6));
        };
        m_shields.push_back(m_scene.add<DrawnItem>(paintShield, 0.2));
        const auto paintSeat = [this, seat](QPainter& painter, const QRectF& rect) {
            const Portrait face = m_scene.faceOf(seat);
            const int lives = m_model.match().scores()[seat];
            const int most = m_model.options().lives;
            paintCached(painter, rect, QString("lives%1/%2").arg(lives).arg(most) + face.key(),
                        [&](QPainter& sprite, const QRectF& area) { paintLives(sprite, area, face, lives, most); });
        };
        if (m_model.match().countsLives())
            m_lives.push_back(m_scene.add<SwellingItem>(paintSeat, 0));
    }
}

void Scenery::addTokens()
{
    for (std::size_t slot = 0; slot < m_tokenItems.size(); ++slot) {
        const auto paint = [this, slot](QPainter& painter, const QRectF& rect) {
            if (const std::optional<BonusToken>& token = m_tokens[slot])
                paintBonus(painter, rect, token->bonus);
        };
        m_tokenItems[slot] = m_scene.add<SwellingItem>(paint, 0.3);
    }
}

} // namespace recre::pong
