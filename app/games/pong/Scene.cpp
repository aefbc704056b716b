#include "app/games/pong/Scene.h"

#include "app/games/pong/PaddlePainter.h"
#include "app/kit/sound/Synthesis.h"

#include <QGraphicsSceneMouseEvent>

namespace recre::pong {
namespace {

/// The paddles are drawn thicker than they are, away from the net, to leave room for their styles.
constexpr int drawnThickness = paddleThickness * 3 / 2;
/// The number of returns at which a rally's counter appears, and that at which its glow and pitch are highest.
constexpr int countedRally = 3;
constexpr int hottestRally = 14;
/// A player is delighted each time that a rally has grown by this many returns.
constexpr int rallyMilestone = 5;
constexpr std::chrono::milliseconds goalTime{800};

/// The direction in which a seat returns the ball.
Direction facingOf(int seat)
{
    return seat == leftSeat ? Direction::Right : Direction::Left;
}

int faceXOf(int seat)
{
    return seat == leftSeat ? paddleFace : courtWidth - paddleFace;
}

} // namespace

Scene::Scene(Model& model, Services& services)
    : TickScene(model, services), m_model(model), m_rally(add<NumberItem>()), m_ball(add<BallItem>()),
      m_trail(add<TrailItem>()), m_returnSplash(add<SplashItem>(6, std::chrono::milliseconds(320))),
      m_goalSplash(add<SplashItem>(40, goalTime)),
      m_captionItem(add<DrawnItem>([this](QPainter& painter, const QRectF& rect) {
          fillDisc(painter, rect.center(), rect.height() / 2, theme().court.fill);
          paintHeadline(painter, rect, m_caption, theme().star);
      }))
{
    for (int seat = 0; seat < model.setup().seatCount(); ++seat) {
        m_paddles.push_back(add<PaddleItem>(facingOf(seat)));
        m_scores.push_back(add<NumberItem>());
    }
    connect(&model, &GameModel::moved, this, &Scene::onTick);
    connect(&model, &Model::wallHit, this, &Scene::onWallHit);
    connect(&model, &Model::ballReturned, this, &Scene::onReturn);
    connect(&model, &Model::ballMissed, this, &Scene::onMiss);
}

std::chrono::milliseconds Scene::finaleTime() const
{
    return goalTime;
}

void Scene::setPhase(double phase)
{
    const QPointF place = m_before.ball + (m_now.ball - m_before.ball) * phase;
    const QPointF ball = toScene(place.x(), place.y());
    m_ball->moveCentreTo(ball);
    m_ball->setVisible(!m_model.isOver());
    if (isMotionReduced() || m_model.isOver())
        m_trail->clear();
    else
        m_trail->follow(ball);

    for (int seat = 0; seat < std::ssize(m_paddles); ++seat)
        m_paddles[seat]->moveFaceTo(
            toScene(faceXOf(seat), std::lerp(m_before.paddles[seat], m_now.paddles[seat], phase)));

    const int wait = m_model.match().ticksUntilServe();
    const QString caption =
        wait > 0 && m_model.cursor() > 0 ? QString::number(1 + (wait - 1) * 3 / Match::serveTicks) : QString();
    m_captionItem->setVisible(!caption.isEmpty());
    if (std::exchange(m_caption, caption) != caption)
        m_captionItem->update();
}

QSizeF Scene::extentIn(QSizeF room) const
{
    return QSizeF(courtWidth, courtHeight).scaled(room, Qt::KeepAspectRatio);
}

void Scene::placeItems()
{
    setBackgroundCached(true);
    m_scale = std::min(room().width() / courtWidth, room().height() / courtHeight);
    m_court = centred({snapped(courtWidth * m_scale), snapped(courtHeight * m_scale)});
    const qreal middle = courtWidth / 2.0;
    for (int seat = 0; seat < std::ssize(m_scores); ++seat) {
        const qreal left = m_scores.size() == 1 ? middle - 1700 : seat == leftSeat ? middle - 3400 : middle;
        m_scores[seat]->setBox(QRectF(toScene(left, 150), toScene(left + 3400, 2300)).toRect());
        showScore(seat);
        const QSizeF size(drawnThickness, 2 * m_model.match().court().paddle(seat).halfHeight);
        m_paddles[seat]->reset(size * m_scale, outfitOf(seat).paddle, theme().onCourt(hueOf(seat)));
    }
    m_rally->setBox(centredSquare(m_court.center(), m_court.height() * 0.2).toRect());
    m_captionItem->setBox(QRectF(toScene(middle - 550, 8200), toScene(middle + 550, 9300)).toRect());
    m_before = m_now = snapshot();
    m_ball->reset(ballRadius * m_scale);
    m_trail->clear();
    m_returnSplash->stop();
    m_goalSplash->stop();
    showRally();
    setPhase(1);
}

std::optional<Goal> Scene::goalOf(int seat) const
{
    // The paddle comes up to the ball, which then goes back.
    const auto rally = [this, seat](qreal paddleY, QLineF flight) {
        return [=, this](QPainter& painter, const QRectF& rect) {
            fillRounded(painter, rect, rect.width() * 0.12, theme().court.fill);
            const PainterScope scope(painter);
            painter.translate(rect.center());
            painter.scale(seat == leftSeat ? rect.width() : -rect.width(), rect.height());
            paintPaddle(painter, {-0.4, paddleY - 0.2, 0.1, 0.4}, outfitOf(seat).paddle, trailOf(seat).colour);
            paintTrail(painter, {QPolygonF({flight.p2(), flight.p1()}), flight.length(), 0, 0.07},
                       {.colour = theme().ball});
            paintBall(painter, flight.p2(), 0.08, 0);
        };
    };
    return Goal{rally(0.24, {0.5, -0.35, -0.05, -0.18}), rally(-0.15, {-0.38, -0.18, 0.28, 0.2})};
}

QPointF Scene::keysPlace(int seat) const
{
    return toScene(courtWidth * (seat == leftSeat ? 0.24 : 0.76), courtHeight / 2.0);
}

Input Scene::inputOf(int seat)
{
    return static_cast<Input>(m_controls[seat].takeStrides(m_model.match().court().paddle(seat)));
}

void Scene::onContactMoved(Contact& contact)
{
    if (!contact.seat) {
        const bool isLeft = inScene(contact.start).x() < m_court.center().x();
        contact.seat = m_model.setup().personCount() == 1 ? m_model.setup().firstPerson()
                       : isLeft                           ? leftSeat
                                                          : rightSeat;
        startIfReady();
    }
    aimPaddle(*contact.seat, inScene(contact.place));
}

void Scene::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    TickScene::mouseMoveEvent(event);
    // With two people the button must be down, as a nudged mouse must not take a paddle from either.
    if (m_model.setup().personCount() == 1)
        aimPaddle(m_model.setup().firstPerson(), event->scenePos());
}

void Scene::aimPaddle(int seat, QPointF place)
{
    m_controls[seat].setPointer(qRound((place.y() - m_court.top()) / m_scale));
}

void Scene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    TickScene::drawBackground(painter, exposed);
    const qreal radius = 2 * ballRadius * m_scale;
    const QColor chalk = withAlpha(theme().court.ink, theme().outlinesPanels() ? 1 : 0.4);
    const qreal line = std::max(1.5, m_court.height() / 260);
    // A radial gradient lights the middle of the court.
    QRadialGradient light(m_court.center(), m_court.width() * 0.55);
    light.setColorAt(0, withAlpha(theme().court.ink, theme().outlinesPanels() ? 0 : 0.16));
    light.setColorAt(1, withAlpha(theme().court.ink, 0));
    fillRounded(*painter, m_court, radius, light);
    strokeRounded(*painter, m_court, radius, chalk, line);
    if (!m_model.match().isPractice()) {
        strokeRounded(*painter, centredSquare(m_court.center(), m_court.height() * 0.3), m_court.height(),
                      withAlpha(chalk, 0.2), line);
        paintNet(*painter, m_court);
        return;
    }
    constexpr int bricks = 10;
    for (int i = 0; i < bricks; ++i) {
        const QRectF brick(toScene(courtWidth - paddleFace, qreal{courtHeight} * i / bricks),
                           toScene(courtWidth - 100, qreal{courtHeight} * (i + 1) / bricks));
        fillRounded(*painter, brick.adjusted(0, 60 * m_scale, 0, -60 * m_scale), radius / 2,
                    withAlpha(theme().court.ink, 0.7));
    }
}

Scene::Snapshot Scene::snapshot() const
{
    const Court& court = m_model.match().court();
    return {QPointF(court.ball().x, court.ball().y),
            {qreal(court.paddle(leftSeat).y), qreal(court.paddle(rightSeat).y)}};
}

void Scene::onTick()
{
    m_before = std::exchange(m_now, snapshot());
    if (m_model.match().ticksUntilServe() > 0) {
        m_before.ball = m_now.ball;
        m_trail->clear();
    }
}

void Scene::onWallHit()
{
    // Against the wall of a practice, the ball has just turned back.
    const bool hasTurnedBack =
        m_model.match().isPractice() && m_model.match().court().ball().x == faceXOf(rightSeat) - ballRadius;
    m_ball->squash(hasTurnedBack ? Qt::Horizontal : Qt::Vertical);
    play(Sound::Wall, ballPan());
}

void Scene::onReturn(int seat)
{
    const Court& court = m_model.match().court();
    const QPointF place = toScene(faceXOf(seat), court.ball().y);
    showRally();
    m_rally->pop();
    m_ball->squash(Qt::Horizontal);
    m_paddles[seat]->recoil(place);
    m_returnSplash->start(place, facingOf(seat), (800 + 700 * m_ball->glow()) * m_scale, trailOf(seat));
    play(Sound::Paddle, ballPan(), court.rally() * sound::highestStep / hottestRally);
    if (m_model.match().isPractice()) {
        showScore(seat);
        m_scores[seat]->pop();
    }
    if (court.rally() % rallyMilestone == 0)
        emit reacted(seat, Expression::Delighted);
}

void Scene::onMiss(int seat)
{
    const bool isPractice = m_model.match().isPractice();
    const int scorer = isPractice ? seat : 1 - seat;
    play(Sound::Point, seat == leftSeat ? -1 : 1);
    showRally();
    // The model has already served again; `m_now` still has the ball that went out.
    m_goalSplash->start(toScene(seat == leftSeat ? 0 : courtWidth, m_now.ball.y()), facingOf(seat),
                        m_court.height() * (isPractice ? 0.25 : 0.52), trailOf(scorer));
    emit reacted(seat, Expression::Dismayed);
    if (isPractice)
        return;
    m_ball->squash(Qt::Vertical);
    showScore(scorer);
    m_scores[scorer]->pop();
    popPoints(scorer, 1, toScene(courtWidth * (scorer == leftSeat ? 0.25 : 0.75), courtHeight / 2.0),
              m_court.height() / 7);
    emit reacted(scorer, m_model.isOver() ? Expression::Proud : Expression::Delighted);
}

void Scene::showScore(int seat)
{
    m_scores[seat]->setNumber(m_model.match().scores()[seat], theme().onCourt(hueOf(seat)));
}

void Scene::showRally()
{
    const Match& match = m_model.match();
    const int rally = match.isOver() ? 0 : match.court().rally();
    const qreal heat = std::min(1.0, qreal(rally) / hottestRally);
    // In a practice the score is the rally.
    m_rally->setVisible(rally >= countedRally && !match.isPractice());
    m_rally->setRing(heat);
    m_rally->setNumber(rally, mix(theme().court.ink, theme().star, heat));
    m_ball->setGlow(rally >= countedRally ? heat : 0);

    const int hitter = match.isPractice() ? leftSeat : 1 - match.court().ball().approachedSeat();
    m_trail->setLook(rally > 0 ? trailOf(hitter) : TrailLook{.colour = theme().court.ink}, ballRadius * m_scale,
                     14 + 10 * heat);
}

double Scene::ballPan() const
{
    return std::clamp(2.0 * m_model.match().court().ball().x / courtWidth - 1, -1.0, 1.0);
}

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

} // namespace recre::pong
