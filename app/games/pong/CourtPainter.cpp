#include "app/games/pong/CourtPainter.h"

#include "app/games/pong/ObstaclePainter.h"
#include "app/kit/theme/Appearance.h"

namespace recre::pong {

void paintNet(QPainter& painter, const QRectF& court)
{
    constexpr int dashes = 13;
    const qreal pitch = court.height() / dashes;
    const qreal width = std::max(3.0, court.height() / 130);
    for (int i = 0; i < dashes; ++i) {
        const QRectF dash(court.center().x() - width / 2, court.top() + (i + 0.25) * pitch, width, pitch / 2);
        fillRounded(painter, dash, width, withAlpha(theme().court.ink, 0.4));
    }
}

void paintGround(QPainter& painter, const CourtFrame& frame, const Arena& arena, bool hasNet)
{
    const QRectF& court = frame.rect;
    const qreal radius = 2 * ballRadius * frame.scale;
    const QColor chalk = withAlpha(theme().court.ink, theme().outlinesPanels() ? 1 : 0.4);
    const qreal line = std::max(1.5, court.height() / 260);
    // A radial gradient lights the middle of the court.
    QRadialGradient light(court.center(), court.width() * 0.55);
    light.setColorAt(0, withAlpha(theme().court.ink, theme().outlinesPanels() ? 0 : 0.16));
    light.setColorAt(1, withAlpha(theme().court.ink, 0));
    fillRounded(painter, court, radius, light);
    strokeRounded(painter, court, radius, chalk, line);
    if (hasNet || arena.isSquare())
        strokeRounded(painter, centredSquare(court.center(), court.height() * 0.3), court.height(),
                      withAlpha(chalk, 0.2), line);
    if (hasNet)
        paintNet(painter, court);
    for (const Obstacle& obstacle : arena.obstacles) {
        if (isOnGround(obstacle))
            paintObstacle(painter, frame.map(obstacle.box), obstacle);
    }
}

QRectF stripOf(const CourtFrame& frame, const Court& court, int side, int fromDepth, int toDepth)
{
    const int post = court.arena().postLength;
    return frame.map(court.pointAt(side, fromDepth, post),
                     court.pointAt(side, toDepth, along(laneAxisOf(side), court.size()) - post));
}

void paintBrickRow(QPainter& painter, const QRectF& rect, const QColor& colour)
{
    constexpr int bricks = 10;
    const bool isUpright = rect.height() > rect.width();
    const QPointF pitch = isUpright ? QPointF(0, rect.height() / bricks) : QPointF(rect.width() / bricks, 0);
    QRectF brick(rect.topLeft() + pitch * 0.05, rect.bottomRight() - pitch * (bricks - 0.95));
    for (int index = 0; index < bricks; ++index, brick.translate(pitch))
        fillRounded(painter, brick, std::min(brick.width(), brick.height()) * 0.22, colour);
}

void paintLives(QPainter& painter, const QRectF& rect, const Portrait& face, int lives, int most)
{
    const PainterScope scope(painter);
    const qreal pitch = rect.width() / std::ranges::max(Options::lifeCounts);
    const qreal side = std::floor(rect.height() - pitch * 1.1);
    const QColor colour = theme().onCourt(face.hue);
    // The face is dimmed, so that a ball over it stays in sight.
    painter.setOpacity(lives > 0 ? 0.62 : 0.25);
    face.with(lives > 0 ? Expression::Waiting : Expression::Dismayed)(
        painter, centredSquare({rect.center().x(), rect.top() + side / 2}, side));
    painter.setOpacity(1);
    for (int life = 0; life < most; ++life) {
        const QPainterPath heart =
            heartPath(pitch * 0.42)
                .translated(rect.center().x() + (life + 0.5 - most / 2.0) * pitch, rect.bottom() - pitch / 2);
        if (life < lives)
            painter.fillPath(heart, colour);
        else
            painter.strokePath(heart, roundPen(withAlpha(colour, 0.4), pitch * 0.06));
    }
}

void paintCourtPicture(QPainter& painter, const QRectF& rect, const Options& options, int seats)
{
    const Court court(options, seats);
    QRectF area({}, QSizeF(court.size().x, court.size().y).scaled(rect.size(), Qt::KeepAspectRatio));
    area.moveCenter(rect.center());
    const CourtFrame frame{area, area.width() / court.size().x};
    fillRounded(painter, area, area.height() * (court.arena().postLength > 0 ? 0.02 : 0.1), theme().court.fill);
    for (const Obstacle& obstacle : court.arena().obstacles) {
        // Thin obstacles are widened, to show on a thumbnail.
        const CentredRect box{obstacle.box.centre, {std::max(obstacle.box.half.x, 380), obstacle.box.half.y}};
        paintObstacle(painter, frame.map(box), obstacle);
    }
    for (int seat = 0; seat < seats; ++seat) {
        const CentredRect paddle{court.paddleBox(seat).centre, pointOn(shotAxisOf(seat), 280, 1500)};
        fillRounded(painter, frame.map(paddle), area.height(), theme().onCourt(playerHues[seat]));
    }
    if (seats == 1)
        paintBrickRow(painter, stripOf(frame, court, rightSeat, 600, 2200), theme().court.ink);
    const QPointF toBall(area.width() * 0.25, -area.height() * 0.12);
    fillDisc(painter, area.center() + toBall, area.height() * 0.05, theme().ball);
    if (court.arena().servesTwoBalls)
        fillDisc(painter, area.center() - toBall, area.height() * 0.05, theme().ball);
}

} // namespace recre::pong
