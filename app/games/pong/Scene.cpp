#include "app/games/pong/Scene.h"

#include <QGraphicsSceneMouseEvent>

namespace recre::pong {
namespace {

constexpr int trailLength = 5;
constexpr int ticksPerTrailDot = 2;

/// One pixel around a shape, for its antialiasing.
constexpr qreal fringe = 1;

void drawBall(QPainter& painter, const QRectF& rect)
{
    fillDisc(painter, rect.center(), rect.width() / 2 - fringe, theme().ball);
}

} // namespace

Scene::Scene(Model& model, Services& services)
    : TickScene(model, services), m_model(model), m_ball(add<DrawnItem>(drawBall, 3)),
      m_captionItem(add<DrawnItem>([this](QPainter& painter, const QRectF& rect) {
          fillDisc(painter, rect.center(), rect.height() / 2, theme().court.fill);
          paintHeadline(painter, rect, m_caption, theme().star);
      })),
      m_flash(add<DrawnItem>(
          [this](QPainter& painter, const QRectF& rect) {
              const qreal age = easeOut(m_flashFade.value());
              fillDisc(painter, rect.center(), rect.width() * (0.2 + 0.3 * age),
                       withAlpha(theme().ball, 0.5 * (1 - age)));
          },
          1))
{
    for (int seat = 0; seat < model.setup().seatCount(); ++seat) {
        m_paddles.push_back(add<DrawnItem>(
            [this, seat](QPainter& painter, const QRectF& rect) {
                fillRounded(painter, shrunk(rect, fringe), rect.width() * 0.35, theme().onCourt(hueOf(seat)));
            },
            2));
        m_scores.push_back(
            add<DrawnItem>([this, seat](QPainter& painter, const QRectF& rect) { drawScore(painter, rect, seat); }));
    }
    for (int i = 0; i < trailLength; ++i) {
        m_trail.push_back(add<DrawnItem>(drawBall, 1));
        m_trail.back()->setOpacity(0.4 * (trailLength - i) / trailLength);
    }

    connect(&model, &GameModel::moved, this, &Scene::onTick);
    connect(&model, &Model::ballReturned, this, &Scene::onReturn);
    connect(&model, &Model::wallHit, this, [this] { play(Sound::Wall, ballPan()); });
    connect(&model, &Model::ballMissed, this, [this](int seat) {
        play(Sound::Point, seat == leftSeat ? -1 : 1);
        showScores();
        if (!m_model.match().isPractice()) {
            const qreal x = courtWidth * (seat == leftSeat ? 0.75 : 0.25);
            popPoints(1 - seat, 1, toScene(x, courtHeight / 2.0), m_court.height() / 7);
        }
    });
}

void Scene::setPhase(double phase)
{
    const QPointF place = m_before.ball + (m_now.ball - m_before.ball) * phase;
    const QPointF ball = toScene(place.x(), place.y());
    m_ball->setBox(centredSquare(ball, 2 * (ballRadius * m_scale + fringe)));
    m_ball->setVisible(!m_model.isOver());
    placeTrail(ball);

    for (int seat = 0; seat < std::ssize(m_paddles); ++seat) {
        const qreal y = std::lerp(m_before.paddles[seat], m_now.paddles[seat], phase);
        const int half = m_model.match().court().paddle(seat).halfHeight;
        const int left = seat == leftSeat ? paddleFace - paddleThickness : courtWidth - paddleFace;
        m_paddles[seat]->setBox(
            shrunk({toScene(left, y - half), QSizeF(paddleThickness, 2 * half) * m_scale}, -fringe));
    }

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
        const qreal left = m_scores.size() == 1 ? middle - 1500 : seat == leftSeat ? middle - 3100 : middle + 100;
        m_scores[seat]->setBox(QRectF(toScene(left, 350), toScene(left + 3000, 2100)).toRect());
    }
    m_captionItem->setBox(QRectF(toScene(middle - 550, 8200), toScene(middle + 550, 9300)).toRect());
    m_before = m_now = snapshot();
    m_path.clear();
    m_flashFade.finish();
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
            fillRounded(painter, {-0.4, paddleY - 0.2, 0.1, 0.4}, 0.04, theme().onCourt(hueOf(seat)));
            for (int dot = 1; dot <= trailLength; ++dot) {
                const qreal share = qreal(dot) / trailLength;
                fillDisc(painter, flight.pointAt(share), 0.02 + 0.06 * share * share, withAlpha(theme().ball, share));
            }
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
        m_path.clear();
        return;
    }
    m_path.push_front(m_before.ball);
    if (std::ssize(m_path) > qsizetype{trailLength} * ticksPerTrailDot)
        m_path.pop_back();
}

void Scene::onReturn()
{
    const Ball& ball = m_model.match().court().ball();
    m_flash->setBox(centredSquare(toScene(ball.x, ball.y), 9 * ballRadius * m_scale));
    m_flashFade.start();
    play(Sound::Paddle, ballPan());
    if (m_model.match().isPractice())
        showScores();
}

void Scene::showScores()
{
    for (DrawnItem* score : m_scores)
        score->update();
}

void Scene::placeTrail(QPointF ball)
{
    const bool isShown = !isMotionReduced() && !m_model.isOver();
    const QPointF lag = ball - toScene(m_now.ball.x(), m_now.ball.y());
    for (int i = 0; i < trailLength; ++i) {
        const int age = (i + 1) * ticksPerTrailDot - 1;
        m_trail[i]->setVisible(isShown && age < std::ssize(m_path));
        if (age < std::ssize(m_path))
            m_trail[i]->setBox(centredSquare(toScene(m_path[age].x(), m_path[age].y()) + lag,
                                             2 * (ballRadius * m_scale * (0.9 - 0.11 * i) + fringe)));
    }
}

double Scene::ballPan() const
{
    return std::clamp(2.0 * m_model.match().court().ball().x / courtWidth - 1, -1.0, 1.0);
}

void Scene::drawScore(QPainter& painter, const QRectF& rect, int seat) const
{
    const QString score = QString::number(m_model.match().scores()[seat]);
    const QColor colour = theme().onCourt(hueOf(seat));
    paintCached(painter, rect, "score" + score + colour.name(),
                [&](QPainter& sprite, const QRectF& area) { paintHeadline(sprite, area, score, colour); });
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
