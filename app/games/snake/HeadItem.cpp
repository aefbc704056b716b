#include "app/games/snake/HeadItem.h"

#include "app/games/snake/painting/TerrainPainter.h"

#include <QGraphicsScene>

namespace recre::snake {
namespace {

/// Within this many cells of food, a snake puts out its tongue.
constexpr int smellingDistance = 5;
/// The phase of a step at which the mouth starts to close on its food.
constexpr qreal bitePhase = 0.6;

int foodDistance(const HeadItem::Situation& situation)
{
    return situation.toFood ? manhattanDistance({}, *situation.toFood) : std::numeric_limits<int>::max();
}

/// The mouth opens for food that is near and ahead.
qreal mouthIn(const HeadItem::Situation& situation)
{
    constexpr std::array openings{0.0, 1.0, 0.85, 0.5};
    const int distance = foodDistance(situation);
    if (situation.hasCrashed || situation.hasWon || distance >= std::ssize(openings))
        return 0;
    const QPointF way(situation.toFood->x, situation.toFood->y);
    return QPointF::dotProduct(way, vectorOf(situation.heading)) >= 0 ? openings[distance] : 0;
}

qreal gazeIn(const HeadItem::Situation& situation)
{
    return situation.toFood ? qRadiansToDegrees(std::atan2(situation.toFood->y, situation.toFood->x))
                            : angleOf(situation.heading);
}

} // namespace

void HeadItem::reset(const SnakeStyle& look, const Situation& situation)
{
    m_look = look;
    m_before = m_now = situation;
    m_bite.reset();
    m_isSwallowing = false;
    m_knock.finish();
    m_daze.finish();
}

void HeadItem::follow(const Situation& situation, const StepReport::Seat& step)
{
    m_before = std::exchange(m_now, situation);
    m_isSwallowing = std::exchange(m_bite, step.ate).has_value();
    if (step.bumped)
        m_knock.start(std::chrono::milliseconds(320));
    if (step.bumped && situation.hasCrashed)
        m_daze.start(dazeTime);
    update();
}

void HeadItem::setPhase(qreal phase)
{
    const HeadPose before = pose();
    m_phase = phase;
    if (pose() != before || m_bite)
        update();
}

HeadPose HeadItem::pose() const
{
    const qreal turn = easeOut(std::min(1.0, m_phase * 1.5));
    HeadPose head{.angle = angleBetween(m_before.heading, m_now.heading, turn),
                  .mood = foodDistance(m_now) <= smellingDistance ? Mood::Hungry : Mood::Calm,
                  .gaze = gazeIn(m_before) + std::remainder(gazeIn(m_now) - gazeIn(m_before), 360) * m_phase,
                  .mouth = std::lerp(m_isSwallowing ? 0 : mouthIn(m_before), mouthIn(m_now), m_phase),
                  .squash = swell(easeOut(m_knock.value())),
                  .hasHelmet = m_now.hasHelmet};
    if (m_now.hasCrashed) {
        // The head sways less and less, and the spirals in its eyes come to rest.
        const qreal left = 1 - m_daze.value();
        head.angle = angleOf(m_now.heading) + 24 * left * std::sin(14 * m_daze.value());
        head.mood = Mood::Dazed;
        head.gaze = head.angle + 720 * left * left;
        head.mouth = 0;
    } else if (m_bite) {
        head.gaze = head.angle;
        head.mouth = std::min(1.0, (1 - m_phase) / (1 - bitePhase));
        head.cheeks = 1 - head.mouth;
        head.mood = head.mouth < 0.5 ? Mood::Delighted : Mood::Hungry;
    } else if (m_isSwallowing || m_now.hasWon) {
        head.cheeks = m_isSwallowing ? 1 - m_phase : 0;
        head.mood = Mood::Delighted;
    }
    return head;
}

void HeadItem::draw(QPainter& painter, const QRectF& rect) const
{
    const qreal side = rect.width() / cellsAcross;
    const QRectF cell = centredSquare(rect.center(), side);
    // A crashed head bounces back, clear of what it hit.
    const QPointF bounce = vectorOf(m_now.heading) * (m_now.hasCrashed ? -0.2 * side * m_knock.value() : 0);
    paintHead(painter, cell.translated(bounce), m_look, pose());
    if (m_bite && m_phase < 0.8) {
        // The food stays in its cell until the mouth reaches it, and shrinks as it goes in.
        const PainterScope scope(painter);
        const qreal scale = 1 - std::pow(m_phase / 0.8, 2);
        painter.translate(vectorOf(m_now.heading) * side * std::max(0.4, 1 - m_phase));
        scaleAbout(painter, cell, scale, scale);
        paintFood(painter, cell, *m_bite);
    }
    if (m_now.hasCrashed) {
        const qreal spread = easeOut(std::min(1.0, m_daze.value() * 5));
        paintDazeStars(painter, centredSquare(rect.center() + bounce * 1.8, rect.width() * 0.75 * spread),
                       18 + 400 * easeOut(m_daze.value()), mapRectFromScene(scene()->sceneRect()));
    }
}

} // namespace recre::snake
