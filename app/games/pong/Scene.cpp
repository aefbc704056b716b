#include "app/games/pong/Scene.h"

#include "app/games/pong/BonusPainter.h"
#include "app/games/pong/CourtPainter.h"
#include "app/games/pong/PaddlePainter.h"
#include "app/kit/sound/Synthesis.h"

#include <QGraphicsSceneMouseEvent>

#include <ranges>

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

} // namespace

Scene::Scene(Model& model, Services& services)
    : TickScene(model, services), m_model(model), m_scenery(*this, model, m_frame), m_rally(add<NumberItem>()),
      m_returnSplash(add<SplashItem>(6, std::chrono::milliseconds(320))), m_goalSplash(add<SplashItem>(40, goalTime))
{
    for (int id = 0; id < maxBalls; ++id) {
        m_balls[id] = add<BallItem>();
        m_trails[id] = add<TrailItem>();
    }
    for (int seat = 0; seat < court().seats(); ++seat) {
        m_paddles.push_back(add<PaddleItem>(facingOf(seat)));
        if (!model.match().countsLives())
            m_scores.push_back(add<NumberItem>());
    }
    connect(&model, &GameModel::moved, this, &Scene::onTick);
    connect(&model, &Model::happened, this, &Scene::onEvent);
}

std::chrono::milliseconds Scene::finaleTime() const
{
    return goalTime;
}

void Scene::setPhase(double phase)
{
    m_scenery.refresh();
    placeBalls(phase);
    for (int seat = 0; PaddleItem * paddle : m_paddles) {
        const int length = 2 * court().paddle(seat).halfLength;
        paddle->setVisible(length > 0 && !m_model.isFastForwarded());
        paddle->setLength(std::max(length, drawnThickness) * m_frame.scale);
        paddle->moveFaceTo(
            m_frame.map(m_before.paddles[seat] + (m_now.paddles[seat] - m_before.paddles[seat]) * phase));
        ++seat;
    }
}

QSizeF Scene::extentIn(QSizeF room) const
{
    return QSizeF(court().size().x, court().size().y).scaled(room, Qt::KeepAspectRatio);
}

void Scene::placeItems()
{
    setBackgroundCached(true);
    const qreal scale = extentIn(room()).width() / court().size().x;
    m_frame = {centred({snapped(court().size().x * scale), snapped(court().size().y * scale)}), scale};
    // In an arena, the scores keep clear of the obstacles.
    const int fromNet = m_scores.size() == 1 ? 0 : m_model.options().shipped > 0 ? 5200 : 1700;
    for (int seat = 0; seat < std::ssize(m_scores); ++seat) {
        m_scores[seat]->setBox(
            m_frame.map(CentredRect{{courtWidth / 2 + wayTo(seat) * fromNet, 1225}, {1700, 1075}}).toRect());
        showScore(seat);
    }
    for (int seat = 0; seat < std::ssize(m_paddles); ++seat)
        m_paddles[seat]->reset(drawnThickness * scale, outfitOf(seat).paddle, theme().onCourt(hueOf(seat)));
    m_rally->setBox(centredSquare(m_frame.rect.center(), m_frame.rect.height() * 0.2).toRect());
    m_before = m_now = snapshot();
    for (int id = 0; id < maxBalls; ++id) {
        m_balls[id]->reset(ballRadius * scale);
        m_trails[id]->clear();
    }
    m_returnSplash->stop();
    m_goalSplash->stop();
    m_scenery.layOut();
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
            painter.scale(rect.width(), rect.height());
            painter.setTransform(orientationOf(facingOf(seat)), true);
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
    const Cell size = court().size();
    return m_frame.map(
        court().pointAt(seat, along(shotAxisOf(seat), size) * 24 / 100, along(laneAxisOf(seat), size) / 2));
}

QPointF Scene::countdownPlace(qreal side) const
{
    // Far from the scores, and lower down if it would hide a ball.
    const QPointF middle = m_frame.rect.center();
    const bool hidesBall = std::ranges::any_of(court().balls(), [&](const Ball& ball) {
        return QLineF(middle, m_frame.map(ball.place())).length() < side * 0.6;
    });
    return hidesBall ? middle + QPointF(0, side * 1.2) : middle;
}

std::vector<Direction> Scene::ways(int seat) const
{
    using enum Direction;
    return laneAxisOf(seat) == Axis::Y ? std::vector{Up, Down} : std::vector{Left, Right};
}

void Scene::onContactMoved(Contact& contact)
{
    if (!contact.seat) {
        // A contact takes the paddle of the nearest person who is still in.
        const Cell start = m_frame.unmap(inScene(contact.start));
        contact.seat = std::ranges::min(std::views::iota(0, court().seats()), {}, [&](int seat) {
            return std::tuple(!m_model.player(seat).isPerson(), !court().isGuarded(seat), court().depthOf(start, seat));
        });
        startIfReady();
    }
    aimPaddle(*contact.seat, inScene(contact.place));
}

void Scene::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    TickScene::mouseMoveEvent(event);
    // With several people the button must be down, as a nudged mouse must not take a paddle from any.
    if (m_model.setup().personCount() == 1)
        aimPaddle(m_model.setup().firstPerson(), event->scenePos());
}

void Scene::aimPaddle(int seat, QPointF place)
{
    m_controls[seat].setPointer(along(laneAxisOf(seat), m_frame.unmap(place)));
}

void Scene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    TickScene::drawBackground(painter, exposed);
    // In the square court, each goal glows with its player's colour.
    for (int seat = 0; m_model.match().countsLives() && seat < court().seats(); ++seat) {
        constexpr int depth = 1300;
        QLinearGradient glow(m_frame.map(court().pointAt(seat, 0, 0)), m_frame.map(court().pointAt(seat, depth, 0)));
        glow.setStops({{0, withAlpha(trailOf(seat).colour, 0.45)}, {1, withAlpha(trailOf(seat).colour, 0)}});
        painter->fillRect(stripOf(m_frame, court(), seat, 0, depth), glow);
    }
    const bool isMiddleTaken = std::ranges::any_of(court().arena().obstacles, [](const Obstacle& obstacle) {
        return std::abs(obstacle.box.centre.x - courtWidth / 2) < courtWidth / 4;
    });
    paintGround(*painter, m_frame, court().arena(), court().seats() == 2 && !isMiddleTaken);
}

Scene::Snapshot Scene::snapshot() const
{
    Snapshot snapshot;
    for (const Ball& ball : court().balls())
        snapshot.balls[ball.id] = QPointF(ball.x, ball.y);
    for (int seat = 0; seat < court().seats(); ++seat) {
        const Cell face = court().pointAt(seat, paddleFace, court().paddle(seat).middle);
        snapshot.paddles[seat] = QPointF(face.x, face.y);
    }
    return snapshot;
}

void Scene::placeBalls(double phase)
{
    const bool areShown = !m_model.isOver() && !m_model.isFastForwarded();
    for (int id = 0; id < maxBalls; ++id) {
        m_balls[id]->setVisible(areShown && m_now.balls[id].has_value());
        m_trails[id]->setVisible(m_balls[id]->isVisible());
    }
    for (const Ball& ball : court().balls()) {
        const QPointF now(ball.x, ball.y);
        const QPointF before = m_before.balls[ball.id].value_or(now);
        const QPointF place = m_frame.map(before + (now - before) * phase);
        m_balls[ball.id]->moveCentreTo(place);
        m_balls[ball.id]->setWait(qreal(m_model.match().ticksUntilServe()) / Match::serveTicks,
                                  QPointF(ball.vx, ball.vy));
        if (isMotionReduced() || !areShown)
            m_trails[ball.id]->clear();
        else
            m_trails[ball.id]->follow(place);
    }
}

void Scene::onTick()
{
    m_before = std::exchange(m_now, snapshot());
    // A ball that is served or added comes from nowhere.
    for (int id = 0; id < maxBalls; ++id) {
        if (m_now.balls[id] && (m_model.match().ticksUntilServe() > 0 || !m_before.balls[id])) {
            m_before.balls[id].reset();
            m_trails[id]->clear();
        }
    }
}

void Scene::onEvent(const BallEvent& event)
{
    using enum BallEvent::Kind;
    if (m_model.isFastForwarded()) {
        m_rally->hide();
        if (event.kind == Miss)
            m_scenery.popLives(event.seat);
        return;
    }
    if (event.kind != Portal && event.kind != Bonus && event.kind != Miss)
        m_balls[event.ball.id]->squash(event.axis == Axis::X ? Qt::Horizontal : Qt::Vertical);
    switch (event.kind) {
    case Wall:
        return play(Sound::Wall, panOf(event.ball));
    case Return:
        return onReturn(event);
    case Obstacle:
        return onObstacle(event);
    case Portal:
        m_now.balls[event.ball.id].reset();
        m_scenery.popObstacle(event.index);
        return play(Sound::Hint, panOf(event.ball));
    case Shield:
        burst(m_frame.map(event.ball.place()), 1400 * m_frame.scale, trailOf(event.seat).colour);
        emit reacted(event.seat, Expression::Delighted);
        return play(Sound::Pair, panOf(event.ball));
    case Bonus:
        return onBonus(event);
    case Miss:
        return onMiss(event);
    }
}

void Scene::onObstacle(const BallEvent& event)
{
    const Obstacle& obstacle = court().arena().obstacles[event.index];
    const bool isBumper = obstacle.kind == Obstacle::Kind::Bumper;
    if (isBumper)
        m_scenery.popObstacle(event.index);
    if (isBumper || obstacle.isBroken)
        burst(m_frame.map(obstacle.box.centre), 1300 * m_frame.scale, theme().star);
    play(isBumper ? Sound::Eat : obstacle.isBroken ? Sound::Flip : Sound::Wall, panOf(event.ball));
}

void Scene::onReturn(const BallEvent& event)
{
    const int seat = event.seat;
    const QPointF place = m_frame.map(court().pointAt(seat, paddleFace, event.ball.place(laneAxisOf(seat))));
    showRally();
    m_rally->pop();
    m_paddles[seat]->recoil(place);
    m_returnSplash->start(place, facingOf(seat), (800 + 700 * m_balls[event.ball.id]->glow()) * m_frame.scale,
                          trailOf(seat));
    play(Sound::Paddle, panOf(event.ball), court().rally() * sound::highestStep / hottestRally);
    if (m_model.match().isPractice()) {
        showScore(seat);
        m_scores[seat]->pop();
    }
    if (court().rally() % rallyMilestone == 0)
        emit reacted(seat, Expression::Delighted);
}

void Scene::onBonus(const BallEvent& event)
{
    const QRectF place = m_frame.map(CentredRect{event.token.place, {BonusToken::radius, BonusToken::radius}});
    burst(place.center(), place.width() * 1.3, trailOf(event.seat).colour);
    play(Sound::Bonus, panOf(event.ball));
    emit prizeWon(event.seat, place, [bonus = event.token.bonus](QPainter& painter, const QRectF& rect) {
        paintBonus(painter, rect, bonus);
    });
    emit reacted(event.seat, Expression::Delighted);
}

void Scene::onMiss(const BallEvent& event)
{
    const Match& match = m_model.match();
    const int seat = event.seat;
    const int scorer = court().seats() == 2 ? oppositeSeat(seat) : event.ball.hitter.value_or(seat);
    play(Sound::Point, panOf(event.ball));
    showRally();
    m_goalSplash->start(m_frame.map(court().pointAt(seat, 0, event.ball.place(laneAxisOf(seat)))), facingOf(seat),
                        m_frame.rect.height() * (court().seats() == 2 ? 0.52 : 0.3), trailOf(scorer));
    emit reacted(seat, Expression::Dismayed);
    if (match.countsLives()) {
        m_scenery.popLives(seat);
    } else if (!match.isPractice()) {
        showScore(scorer);
        m_scores[scorer]->pop();
        popPoints(scorer, 1, keysPlace(scorer), m_frame.rect.height() / 7);
    }
    if (scorer != seat)
        emit reacted(scorer, match.winner() == scorer ? Expression::Proud : Expression::Delighted);
}

void Scene::showScore(int seat)
{
    m_scores[seat]->setNumber(m_model.match().scores()[seat], theme().onCourt(hueOf(seat)));
}

void Scene::showRally()
{
    const Match& match = m_model.match();
    const int rally = match.isOver() ? 0 : court().rally();
    const qreal heat = std::min(1.0, qreal(rally) / hottestRally);
    // In a practice the score is the rally. Obstacles and bonuses need the middle of the court.
    const bool isMiddleFree = m_model.options().shipped == 0 && !m_model.options().bonuses;
    m_rally->setVisible(rally >= countedRally && !match.isPractice() && isMiddleFree);
    m_rally->setRing(heat);
    m_rally->setNumber(rally, mix(theme().court.ink, theme().star, heat));
    for (const Ball& ball : court().balls()) {
        const TrailLook look = ball.hitter ? trailOf(*ball.hitter) : TrailLook{.colour = theme().court.ink};
        m_balls[ball.id]->setGlow(ball.isSmashed ? 1 : rally >= countedRally ? heat : 0);
        m_trails[ball.id]->setLook(look, ballRadius * m_frame.scale,
                                   ball.isSmashed || ball.curve != 0 ? 30 : 14 + 10 * heat);
    }
}

double Scene::panOf(const Ball& ball) const
{
    return std::clamp(2.0 * ball.x / court().size().x - 1, -1.0, 1.0);
}

} // namespace recre::pong
