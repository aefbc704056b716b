#include "app/games/snake/Scene.h"

#include "app/kit/theme/Appearance.h"

#include <QGraphicsView>

namespace recre::snake {
namespace {

constexpr qreal smallestReadableCell = 13;
/// A digging snake's helmet blinks during this many final steps.
constexpr int lastDigSteps = 5;
/// With more food than this, some is always near, and looking through it all on each step would cost too much.
constexpr std::size_t plentyOfFood = 2000;
/// With more food than this, no countdown rings are shown: each is repainted at every step, and nobody watches so many.
constexpr std::size_t mostFoodTimers = 32;
/// Special food throws sparks, and so does each apple that adds this many meals to a MealStreak.
constexpr int sparklingStreak = 5;

/// The direction along which `way` goes furthest.
Direction mainDirection(QPointF way)
{
    if (std::abs(way.x()) > std::abs(way.y()))
        return way.x() > 0 ? Direction::Right : Direction::Left;
    return way.y() > 0 ? Direction::Down : Direction::Up;
}

/// Where the points for a meal start to rise, as popPoints() takes it. They stay clear of the row and the column of
/// the head, which may go on or turn, and lie behind it unless `field` has no room there.
QPointF pointsPlace(const QRectF& head, Direction heading, qreal height, const QRectF& field)
{
    const QPointF reach = QPointF(head.width(), head.height()) / 2 + QPointF(0.75, 0.9) * height;
    const auto away = [](qreal from, qreal step, qreal margin, qreal low, qreal high) {
        return from + step - margin >= low && from + step + margin <= high ? from + step : from - step;
    };
    const qreal x = away(head.center().x(), heading == Direction::Right ? -reach.x() : reach.x(), height * 0.6,
                         field.left(), field.right());
    const qreal y = away(head.center().y(), heading == Direction::Up ? reach.y() : -reach.y(), height * 0.7,
                         field.top(), field.bottom());
    // `y` is the middle of the rise, which is 1.8 heights tall.
    return {x, y + 0.9 * height};
}

void drawHalo(QPainter& painter, const QRectF& rect, const QColor& colour)
{
    fillDisc(painter, rect.center(), rect.width() / 2, withAlpha(colour, 0.16));
    strokeRounded(painter, rect, rect.width(), withAlpha(colour, 0.7), 3);
}

} // namespace

Scene::Scene(Model& model, Services& services)
    : TickScene(model, services), m_model(model), m_pointer(add<FoodPointer>())
{
    for (int seat = 0; seat < model.setup().seatCount(); ++seat) {
        m_snakes.push_back(std::make_unique<SnakeSprite>(*this, seat));
        m_waysOut.push_back(add<WaysOutItem>());
        m_halos.push_back(add<DrawnItem>(
            [this, seat](QPainter& painter, const QRectF& rect) { drawHalo(painter, rect, lookOf(seat).colour()); },
            1));
        m_faces.push_back(
            add<DrawnItem>([this, seat](QPainter& painter, const QRectF& rect) { faceOf(seat)(painter, rect); }, 7));
    }
    for (const PlacedFood& serving : world().placedFood())
        m_food.push_back(add<FoodItem>(serving.kind, landscape()));
    connect(&model, &Model::stepped, this, &Scene::onStepped);
    connect(&model, &Model::roundStarted, this, &Scene::redraw);
}

void Scene::setPhase(double phase)
{
    for (const auto& snake : m_snakes)
        snake->setPhase(world().isOver() || isMotionReduced() ? 1 : phase);
    moveCamera();
}

Material Scene::material() const
{
    // Indexed by Landscape.
    constexpr std::array materials{Material::Hedge, Material::Wood, Material::Felt, Material::Court};
    return materials[static_cast<std::size_t>(landscape())];
}

std::chrono::milliseconds Scene::finaleTime() const
{
    const bool hasCrash =
        std::ranges::any_of(world().snakes(), [](const Snake& snake) { return snake.crash.has_value(); });
    return hasCrash ? HeadItem::dazeTime : std::chrono::milliseconds(600);
}

SnakeStyle Scene::lookOf(int seat) const
{
    const auto skinOf = [this](int wearer) { return outfitOf(wearer).snakeSkin; };
    const auto wearers = std::ranges::count(std::views::iota(0, m_model.setup().seatCount()), skinOf(seat), skinOf);
    return {seat, hueOf(seat), skinOf(seat), landscape(), wearers > 1};
}

QSizeF Scene::extentIn(QSizeF room) const
{
    const QSizeF cells(world().size().width, world().size().height);
    const auto side = fittingSide(room);
    return side ? cells * *side : room;
}

void Scene::placeItems()
{
    chooseScale();
    m_streaks = {};
    for (int seat = 0; seat < std::ssize(m_snakes); ++seat)
        m_snakes[seat]->rebuild(world(), m_side, lookOf(seat), situationOf(seat));
    for (int serving = 0; serving < std::ssize(m_food); ++serving)
        showFood(serving);
    showFoodTimers();
    m_nearestFood = nearestFood(0);
    showWaysOut();
    m_followedHead = m_snakes.front()->headPosition();
    m_catchUp.finish();
    onStateChanged();
}

std::optional<Goal> Scene::goalOf(int seat) const
{
    // A head before an apple, then biting it.
    const auto meal = [look = lookOf(seat)](qreal headX, const HeadPose& pose) {
        return [=](QPainter& painter, const QRectF& rect) {
            const qreal side = rect.width() * 0.36;
            const QPointF head(rect.left() + headX * rect.width(), rect.center().y());
            fillRounded(painter, rect, rect.width() * 0.12, themeOf(look.landscape).grass.front());
            paintFood(painter, centredSquare({rect.right() - side * 0.6, head.y()}, side), FoodKind::Apple);
            fillRounded(painter, {QPointF(rect.left(), head.y() - side * 0.36), head + QPointF(0, side * 0.36)}, 0,
                        look.colour());
            paintHead(painter, centredSquare(head, side), look, pose);
        };
    };
    return Goal{meal(0.2, {.mood = Mood::Hungry}), meal(0.5, {.mouth = 1})};
}

QPointF Scene::keysPlace(int seat) const
{
    // Above or below the snake, whichever has more room.
    const QPointF head = m_snakes[seat]->headPosition();
    const QRectF view = visibleRect();
    const QPointF usual =
        head + QPointF(0, (head.y() < view.center().y() ? 1 : -1) * (view.height() * 0.2 + 1.5 * m_side));
    // With several children, cards do not move to avoid food, as they could overlap.
    if (smallChildSeats().size() > 1)
        return usual;
    const qreal reach = std::min(view.width(), view.height()) * 0.42;
    const auto foodUnder = [&](QPointF place) {
        const QRectF card = keptInside(centredSquare(place, reach + m_side), view);
        return std::ranges::count_if(m_food, [&card](const FoodItem* food) {
            return food->isVisible() && card.contains(food->sceneBoundingRect().center());
        });
    };
    return std::ranges::min({usual, usual - QPointF(reach, 0), usual + QPointF(reach, 0)}, {}, foodUnder);
}

void Scene::steer(int seat, const Intent& intent)
{
    if (intent.presses(Intent::Action::Move))
        m_turns[seat].request(intent.direction, world(), seat);
}

void Scene::onContactMoved(Contact& contact)
{
    if (!contact.seat)
        contact.seat = nearestPerson(contact.start);
    const QPointF way = contact.place - contact.start;
    if (std::max(std::abs(way.x()), std::abs(way.y())) < em(2))
        return;
    // A finger that stays down can swipe again from here.
    contact.start = contact.place;
    contact.hasSwiped = true;
    m_turns[*contact.seat].request(mainDirection(way), world(), *contact.seat);
    startIfReady();
}

void Scene::onContactEnded(const Contact& contact)
{
    if (contact.hasSwiped)
        return;
    const int seat = contact.seat.value();
    const Snake& snake = world().snakes()[seat];
    QPointF way = inScene(contact.place) - cellBox(snake.head(), m_side).center();
    // A tap turns a moving snake to that side of its line, however far ahead or behind it is. A tap on the line does
    // not.
    const QPointF across = offset(snake.heading).x != 0 ? QPointF(0, way.y()) : QPointF(way.x(), 0);
    if (across.manhattanLength() > m_side / 2 &&
        (!isIn(TickDriver::State::Ready) || mainDirection(way) == opposite(snake.heading)))
        way = across;
    Direction turn = mainDirection(way);
    // A snake cannot reverse, so a tap straight behind it begins a U-turn.
    for (const Direction side : turn == opposite(snake.heading) ? world().waysOut(seat) : std::vector<Direction>())
        turn = side != snake.heading ? side : turn;
    // With several players, the tap that starts the countdown steers nobody.
    if (!isIn(TickDriver::State::Ready) || m_model.setup().personCount() == 1)
        m_turns[seat].request(turn, world(), seat);
    startIfReady();
}

int Scene::nearestPerson(QPointF place) const
{
    return std::ranges::min(std::views::iota(0, m_model.setup().seatCount()), {}, [&](int seat) {
        const Snake& snake = world().snakes()[seat];
        return std::tuple(!m_model.player(seat).isPerson(), snake.crash.has_value(),
                          QLineF(inScene(place), cellBox(snake.head(), m_side).center()).length());
    });
}

void Scene::onStateChanged()
{
    for (int seat = 0; seat < std::ssize(m_halos); ++seat) {
        m_halos[seat]->setBox(centredSquare(m_snakes[seat]->headPosition(), std::max<qreal>(em(3), m_side * 3.4)));
        m_halos[seat]->setVisible((isWaiting() || isIn(TickDriver::State::Countdown)) && !m_model.match().isSolo() &&
                                  m_model.player(seat).isPerson());
        // The portrait sits on the snake's neck, where it hides nothing.
        const std::deque<Cell>& body = world().snakes()[seat].body;
        m_faces[seat]->setBox(
            shrunk(cellBox(body[body.size() - std::min<std::size_t>(2, body.size())], m_side), -m_side * 0.1));
        m_faces[seat]->setVisible(m_halos[seat]->isVisible());
    }
}

void Scene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    TickScene::drawBackground(painter, exposed);
    paintTerrain(*painter, exposed, m_model.options().level, world().terrain(), m_side, landscape());
}

std::optional<qreal> Scene::fittingSide(QSizeF room) const
{
    const qreal side = std::min(room.width() / world().size().width, room.height() / world().size().height);
    if (side < smallestReadableCell && m_model.match().isSolo() && !m_model.isOver())
        return std::nullopt;
    return side >= 2 ? snapped(side) : side;
}

void Scene::chooseScale()
{
    const GridSize size = world().size();
    const auto fitting = fittingSide(room());
    m_follows = !fitting;
    m_side = fitting.value_or(snapped(std::max(22.0, room().height() / 30)));
    setBackgroundCached(!m_follows);

    const QSizeF field = QSizeF(size.width, size.height) * m_side;
    const QPointF corner = centred(field.boundedTo(room())).topLeft();
    setSceneRect({-corner, field.expandedTo(room())});
}

void Scene::onStepped(const StepReport& report)
{
    for (int seat = 0; seat < std::ssize(m_snakes); ++seat) {
        m_snakes[seat]->follow(world(), report.seats[seat], situationOf(seat));
        react(seat, report.seats[seat]);
    }
    for (const int serving : report.changedServings) {
        showFood(serving);
        if (m_food.size() <= plentyOfFood)
            m_food[serving]->popUp();
    }
    showFoodTimers();
    m_nearestFood = nearestFood(0);
    showWaysOut();
}

void Scene::react(int seat, const StepReport::Seat& step)
{
    const Cell head = world().snakes()[seat].head();
    const QPointF place = cellBox(head, m_side).center();
    const double pan = (head.x + 0.5) / world().size().width - 0.5;
    if (step.ate) {
        const int streak = m_streaks[seat].eat(world().steps(), world().size());
        const bool isApple = step.ate == FoodKind::Apple;
        const qreal unit = std::max<qreal>(em(1.4), m_side);
        play(isApple ? Sound::Eat : Sound::Bonus, pan, streak);
        popPoints(seat, pointsOf(*step.ate),
                  pointsPlace(cellBox(head, m_side), world().snakes()[seat].heading, unit, sceneRect()), unit);
        if (!isApple || (streak + 1) % sparklingStreak == 0)
            burst(place, unit * 2.2, lookOf(seat).colour());
    }
    if (step.bumped)
        play(Sound::Bump, pan);

    if (world().winner() == seat) {
        burst(place, std::max<qreal>(em(4), m_side * 2.8), lookOf(seat).colour());
        emit reacted(seat, Expression::Proud);
    } else if (step.bumped) {
        emit reacted(seat, Expression::Dismayed);
    } else if (step.ate) {
        emit reacted(seat, Expression::Delighted);
    }
}

HeadItem::Situation Scene::situationOf(int seat) const
{
    const Snake& snake = world().snakes()[seat];
    const auto food = nearestFood(seat);
    return {.heading = snake.heading,
            .toFood = food ? std::optional(*food->cell - snake.head()) : std::nullopt,
            .hasHelmet = !snake.crash && (snake.digSteps > lastDigSteps || snake.digSteps % 2 == 1),
            .hasCrashed = snake.crash.has_value(),
            .hasWon = world().winner() == seat};
}

void Scene::showFood(int serving)
{
    if (const auto cell = world().placedFood()[serving].cell)
        m_food[serving]->place(cellBox(*cell, m_side));
    else
        m_food[serving]->hide();
}

void Scene::showWaysOut()
{
    for (int seat = 0; seat < std::ssize(m_snakes); ++seat) {
        const Snake& snake = world().snakes()[seat];
        const bool isStuck = snake.stalled && m_model.player(seat).isPerson() && !world().isOver();
        m_waysOut[seat]->point(isStuck ? world().waysOut(seat) : std::vector<Direction>(),
                               cellBox(snake.head(), m_side),
                               {0, 0, world().size().width * m_side, world().size().height * m_side});
    }
}

void Scene::showFoodTimers()
{
    const auto lifetime = world().foodLifetime();
    for (std::size_t i = 0; lifetime && m_food.size() <= mostFoodTimers && i < m_food.size(); ++i)
        m_food[i]->setTimeLeft(std::max(0.0, 1 - qreal(world().steps() - world().placedFood()[i].since) / *lifetime));
}

std::optional<PlacedFood> Scene::nearestFood(int seat) const
{
    const Cell head = world().snakes()[seat].head();
    std::optional<PlacedFood> nearest;
    for (const PlacedFood& serving : world().placedFood() | std::views::take(plentyOfFood)) {
        if (serving.cell &&
            (!nearest || manhattanDistance(head, *serving.cell) < manhattanDistance(head, *nearest->cell)))
            nearest = serving;
    }
    return nearest;
}

void Scene::moveCamera()
{
    const QPointF head = m_snakes.front()->headPosition();
    const QPointF leap = std::exchange(m_followedHead, head) - head;
    const auto lag = [this] { return m_cameraLag * (1 - easeOut(m_catchUp.value())); };
    if (m_follows && isIn(TickDriver::State::Running) && leap.manhattanLength() > 3 * m_side) {
        m_cameraLag = leap + lag();
        m_catchUp.start();
    }
    if (m_follows) {
        for (QGraphicsView* view : views())
            view->centerOn(head + lag());
    }
    if (m_follows && m_nearestFood && !m_model.isOver())
        m_pointer->aim(visibleRect(), head, cellBox(*m_nearestFood->cell, m_side).center(), m_nearestFood->kind,
                       m_side);
    else
        m_pointer->hide();
}

} // namespace recre::snake
