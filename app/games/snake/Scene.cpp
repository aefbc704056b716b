#include "app/games/snake/Scene.h"

#include "app/kit/theme/Appearance.h"

#include <QGraphicsView>

namespace recre::snake {
namespace {

constexpr qreal smallestReadableCell = 13;
/// A digger's helmet blinks for that many steps before it is gone.
constexpr int lastDigSteps = 5;
/// With more food than this, some is always near, and looking through it all on each step would cost too much.
constexpr std::size_t plentyOfFood = 2000;
/// Each ring is painted again at each step, and nobody watches more than these.
constexpr std::size_t mostFoodTimers = 32;

void drawCrash(QPainter& painter, const QRectF& rect)
{
    strokeRounded(painter, rect, rect.width(), theme().eye.ink, rect.width() * 0.11);
    strokeRounded(painter, shrunk(rect, rect.width() * 0.02), rect.width(), theme().star, rect.width() * 0.07);
}

void drawNameTag(QPainter& painter, const QRectF& rect, const QString& name, int seat)
{
    fillRounded(painter, rect, rect.height(), theme().card);
    strokeRounded(painter, rect, rect.height() / 2, theme().snakes[seat].fill, 2);
    paintFittedText(painter, rect, name, fontFor(TextRole::Strong), theme().text);
}

QRectF keptInside(QRectF rect, const QRectF& bounds)
{
    rect.moveLeft(std::max(bounds.left(), std::min(rect.left(), bounds.right() - rect.width())));
    rect.moveTop(std::max(bounds.top(), std::min(rect.top(), bounds.bottom() - rect.height())));
    return rect;
}

} // namespace

Scene::Scene(Model& model, Services& services)
    : TickScene(model, services), m_model(model), m_pointer(add<FoodPointer>())
{
    for (int seat = 0; seat < model.setup().seatCount(); ++seat) {
        m_snakes.push_back(std::make_unique<SnakeSprite>(*this, seat));
        m_crashes.push_back(add<DrawnItem>(drawCrash, 6));
        m_nameTags.push_back(
            add<DrawnItem>([this, seat](QPainter& painter,
                                        const QRectF& rect) { drawNameTag(painter, rect, m_names.value(seat), seat); },
                           40));
    }
    for (const Serving& serving : world().servings())
        m_food.push_back(add<FoodItem>(serving.kind));
    connect(&model, &Model::stepped, this, &Scene::onStepped);
    connect(&model, &Model::roundStarted, this, &Scene::redraw);
}

void Scene::setPhase(double phase)
{
    for (const auto& snake : m_snakes)
        snake->setPhase(world().isOver() || isMotionReduced() ? 1 : phase);
    moveCamera();
}

void Scene::setNames(const QStringList& names)
{
    m_names = names;
    // Before the view has shown it, nothing is in place yet.
    if (!views().isEmpty())
        redraw();
}

void Scene::placeItems()
{
    chooseScale();
    for (int seat = 0; seat < std::ssize(m_snakes); ++seat)
        m_snakes[seat]->rebuild(world().snakes()[seat], m_side);
    for (int serving = 0; serving < std::ssize(m_food); ++serving)
        showFood(serving);
    showFoodTimers();
    findNearestFood();
    showSnakeStates();
    moveCamera();
    onStateChanged();
}

void Scene::steer(int seat, Direction direction, bool pressed)
{
    if (pressed)
        m_turns[seat].request(direction, world(), seat);
}

void Scene::onStateChanged()
{
    const bool isWaiting =
        isIn(TickDriver::State::Ready) || isIn(TickDriver::State::Countdown) || isIn(TickDriver::State::Paused);
    for (int seat = 0; seat < std::ssize(m_nameTags); ++seat) {
        const QPointF head = m_snakes[seat]->headPosition();
        const int width = QFontMetrics(fontFor(TextRole::Strong)).horizontalAdvance(m_names.value(seat));
        QRectF tag(0, 0, width + em(1.6), em(1.9));
        // Ahead of a snake that goes down, so as not to cover its body.
        const qreal lift = m_side * 0.7 + tag.height() / 2;
        const bool fitsAbove = head.y() - lift - tag.height() >= sceneRect().top();
        const bool fitsBelow = head.y() + lift + tag.height() <= sceneRect().bottom();
        const bool goesDown = world().snakes()[seat].heading == Direction::Down;
        tag.moveCenter(head + QPointF(0, !fitsAbove || (goesDown && fitsBelow) ? lift : -lift));
        m_nameTags[seat]->setBox(keptInside(tag, sceneRect()).toRect());
        m_nameTags[seat]->setVisible(isWaiting && !m_model.match().isSolo());
        m_nameTags[seat]->update();
    }
}

void Scene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    TickScene::drawBackground(painter, exposed);
    paintTerrain(*painter, exposed, m_model.options().level, world().terrain(), m_side);
}

void Scene::chooseScale()
{
    const GridSize size = world().size();
    const qreal fitting = std::min(room().width() / size.width, room().height() / size.height);
    m_follows = fitting < smallestReadableCell && m_model.match().isSolo();
    m_side = m_follows ? snapped(std::max(22.0, room().height() / 30)) : fitting >= 2 ? snapped(fitting) : fitting;
    setBackgroundCached(!m_follows);

    const QSizeF field = QSizeF(size.width, size.height) * m_side;
    const QPointF corner = centred(field.boundedTo(room())).topLeft();
    setSceneRect({-corner, field.expandedTo(room())});
}

void Scene::onStepped(const StepReport& report)
{
    for (int seat = 0; seat < std::ssize(m_snakes); ++seat) {
        const Snake& snake = world().snakes()[seat];
        const StepReport::Seat& step = report.seats[seat];
        m_snakes[seat]->follow(snake, step);
        const double pan = (snake.head().x + 0.5) / world().size().width - 0.5;
        if (step.bumped)
            play(Sound::Bump, pan);
        else if (step.ate)
            play(step.ate == FoodKind::Apple ? Sound::Eat : Sound::Bonus, pan);
    }
    for (const int serving : report.changedServings) {
        showFood(serving);
        if (m_food.size() <= plentyOfFood)
            m_food[serving]->popUp();
    }
    showFoodTimers();
    findNearestFood();
    showSnakeStates();
}

void Scene::showFood(int serving)
{
    if (const auto cell = world().servings()[serving].cell)
        m_food[serving]->place(cellBox(*cell, m_side));
    else
        m_food[serving]->hide();
}

void Scene::showSnakeStates()
{
    for (int seat = 0; seat < std::ssize(m_snakes); ++seat) {
        const Snake& snake = world().snakes()[seat];
        const bool smellsFood = m_nearestFood && crowDistance(snake.head(), *m_nearestFood->cell) <= 3;
        m_snakes[seat]->setMood(snake.crash ? Mood::Dazed
                                : snake.digSteps > 0 && (snake.digSteps > lastDigSteps || snake.digSteps % 2 == 1)
                                    ? Mood::Digging
                                : smellsFood ? Mood::Hungry
                                             : Mood::Calm);
        const QPointF way(offset(snake.heading).x, offset(snake.heading).y);
        const QRectF ring =
            centredSquare(cellBox(snake.head(), m_side).center() + way * m_side * 0.3, std::max(20.0, m_side * 2));
        m_crashes[seat]->setBox(keptInside(ring, sceneRect()));
        m_crashes[seat]->setVisible(snake.crash.has_value());
    }
}

void Scene::showFoodTimers()
{
    const auto lifetime = world().foodLifetime();
    for (std::size_t i = 0; lifetime && m_food.size() <= mostFoodTimers && i < m_food.size(); ++i)
        m_food[i]->setTimeLeft(std::max(0.0, 1 - qreal(world().steps() - world().servings()[i].since) / *lifetime));
}

void Scene::findNearestFood()
{
    const Cell head = world().snakes().front().head();
    m_nearestFood.reset();
    for (const Serving& serving : world().servings() | std::views::take(plentyOfFood)) {
        if (serving.cell &&
            (!m_nearestFood || crowDistance(head, *serving.cell) < crowDistance(head, *m_nearestFood->cell)))
            m_nearestFood = serving;
    }
}

void Scene::moveCamera()
{
    if (m_follows) {
        for (QGraphicsView* view : views())
            view->centerOn(focalPoint());
    }
    if (m_follows && m_nearestFood && !m_model.isOver())
        m_pointer->aim(visibleRect(), focalPoint(), cellBox(*m_nearestFood->cell, m_side).center(), m_nearestFood->kind,
                       m_side);
    else
        m_pointer->hide();
}

} // namespace recre::snake
