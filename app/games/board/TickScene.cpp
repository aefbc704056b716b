#include "app/games/board/TickScene.h"

#include "app/games/board/DrawnItem.h"
#include "app/games/board/KeysItem.h"

#include <QGraphicsSceneMouseEvent>
#include <QTouchEvent>

namespace recre {

using State = TickDriver::State;

namespace {

/// The contact id of the mouse. Those of touch points are never negative.
constexpr int mouseContact = -1;

/// Paints a dial whose ring has an arc for each step that is left.
void paintCountdown(QPainter& painter, const QRectF& rect, int stepsLeft)
{
    constexpr int arc = 360 / TickDriver::countdownFrom;
    constexpr int gap = 11;
    const PainterScope scope(painter);
    fillDisc(painter, rect.center(), rect.width() / 2, theme().star);
    fillDisc(painter, rect.center(), rect.width() * 0.47, theme().card);
    for (int step = 0; step < TickDriver::countdownFrom; ++step) {
        painter.setPen(roundPen(withAlpha(theme().text, step < stepsLeft ? 1 : 0.15), rect.width() * 0.06));
        painter.drawArc(shrunk(rect, rect.width() * 0.11), (90 + gap + step * arc) * 16, (arc - 2 * gap) * 16);
    }
    paintHeadline(painter, shrunk(rect, rect.width() * 0.2), QString::number(stepsLeft), theme().text);
}

} // namespace

TickScene::TickScene(TickModel& model, Services& services)
    : GameScene(model, services), m_model(model),
      m_countdown(add<DrawnItem>(
          [this](QPainter& painter, const QRectF& rect) { paintCountdown(painter, rect, m_driver->countdown()); }, 45))
{
    m_countdown->hide();
}

Driver* TickScene::takeControl()
{
    m_driver = new TickDriver(m_model, this);
    m_driver->setControls([this](int seat) { return inputOf(seat); });
    m_lastState = m_driver->state();
    connect(m_driver, &Driver::stateChanged, this, &TickScene::onDriverChanged);
    // After a reassignment, a held key's release would go to a different seat from its press.
    connect(&services().inputs, &InputAssignment::changed, this, &TickScene::forgetKeys);
    m_keys.resize(m_model.setup().seatCount());
    std::ranges::generate(m_keys, [this] { return add<KeysItem>(); });
    connect(&services().inputs, &InputAssignment::changed, this, &TickScene::showKeys);
    connect(&services().preferences, &Preferences::changed, this, &TickScene::showKeys);
    return m_driver;
}

bool TickScene::act(const Intent& intent)
{
    using enum Intent::Action;
    if (isIn(State::Over))
        return false;
    if (intent.presses(Play) || intent.presses(Pause) || intent.presses(isWaiting() ? Confirm : Back)) {
        togglePause();
        return true;
    }
    // During a pause, a gamepad goes to the buttons around the board.
    if ((intent.action != Move && intent.action != Tilt) || (intent.pad && isIn(State::Paused)))
        return false;
    route(intent);
    return true;
}

void TickScene::touch(const QTouchEvent& event)
{
    if (event.type() == QEvent::TouchCancel)
        m_contacts.clear();
    for (const QEventPoint& point : event.points()) {
        if (point.state() == QEventPoint::Pressed)
            beginContact(point.id(), point.position());
        else if (point.state() == QEventPoint::Released)
            endContact(point.id(), point.position());
        else if (point.state() == QEventPoint::Updated)
            moveContact(point.id(), point.position());
    }
}

void TickScene::keyboardLost()
{
    // The release of a key held now would never come.
    forgetKeys();
    if (m_driver != nullptr && m_model.setup().personCount() > 0)
        m_driver->pause();
}

QString TickScene::prompt() const
{
    const QString key = services().inputs.hasPads() ? tr("Start ou Espace") : tr("Espace");
    if (isIn(State::Paused))
        return tr("Pause : un clic ou %1 pour reprendre").arg(key);
    if (isIn(State::Countdown))
        return QString::number(m_driver->countdown());
    if (!isIn(State::Ready))
        return {};
    return m_model.needsCountdown() || m_model.setup().personCount() != 1 ? tr("Un clic ou %1 pour commencer").arg(key)
                                                                          : startPrompt();
}

std::vector<Direction> TickScene::ways(int /*seat*/) const
{
    return {Direction::Up, Direction::Left, Direction::Down, Direction::Right};
}

void TickScene::layOut()
{
    placeItems();
    showKeys();
    showCountdown();
}

void TickScene::startIfReady()
{
    if (isIn(State::Ready))
        m_driver->proceed();
}

void TickScene::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    event->accept();
    if (event->button() == Qt::LeftButton)
        beginContact(mouseContact, event->scenePos() - inScene({}));
}

void TickScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    moveContact(mouseContact, event->scenePos() - inScene({}));
}

void TickScene::mouseReleaseEvent(QGraphicsSceneMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        endContact(mouseContact, event->scenePos() - inScene({}));
}

void TickScene::beginContact(int id, QPointF place)
{
    m_contacts.erase(id);
    if (isIn(State::Paused))
        m_driver->proceed();
    else if (m_driver != nullptr && !isIn(State::Over) && m_model.setup().personCount() > 0)
        onContactMoved(m_contacts[id] = {place, place});
}

void TickScene::moveContact(int id, QPointF place)
{
    if (const auto contact = m_contacts.find(id); contact != m_contacts.end() && !isIn(State::Paused)) {
        contact->second.place = place;
        onContactMoved(contact->second);
    }
}

void TickScene::endContact(int id, QPointF place)
{
    moveContact(id, place);
    if (const auto contact = m_contacts.extract(id); contact && !isIn(State::Paused))
        onContactEnded(contact.mapped());
}

void TickScene::showCountdown()
{
    const QRectF view = visibleRect();
    const qreal side = std::min(view.width(), view.height()) * 0.2;
    m_countdown->setBox(centredSquare(countdownPlace(side), side).toRect());
    m_countdown->setVisible(isIn(State::Countdown));
    m_countdown->update();
}

void TickScene::route(const Intent& intent)
{
    if (!intent.seat || intent.phase == Intent::Phase::Repeat || isIn(State::Paused))
        return;
    steer(*intent.seat, intent);
    if (intent.presses(Intent::Action::Move))
        startIfReady();
}

void TickScene::togglePause()
{
    if (isWaiting())
        m_driver->proceed();
    else
        m_driver->pause();
}

void TickScene::onDriverChanged()
{
    const State before = std::exchange(m_lastState, m_driver->state());
    if (isIn(State::Paused) || (isIn(State::Countdown) && before == State::Running))
        forgetKeys();
    if (isIn(State::Countdown))
        play(Sound::Countdown);
    else if (isIn(State::Running) && before == State::Countdown)
        play(Sound::Go);
    onStateChanged();
    showKeys();
    showCountdown();
}

void TickScene::showKeys()
{
    const InputAssignment& inputs = services().inputs;
    const qreal keysAcross = smallChildSeats().size() > 2 ? 16 : 11.5;
    const qreal unit = std::round(std::min(room().width(), room().height()) / keysAcross);
    for (int seat = 0; seat < std::ssize(m_keys); ++seat) {
        if (!isWaiting() || std::ranges::count(smallChildSeats(), seat) == 0) {
            m_keys[seat]->dismiss();
            continue;
        }
        KeysItem::Content content{.pad = inputs.padOf(participants()[seat]), .hue = hueOf(seat)};
        if (const std::vector<int> sets = inputs.keySetsOf(seat, participants()); !sets.empty())
            content.keys = services().preferences.settings().keys.set(sets.front());
        // Steering starts a game, but does not end a pause.
        if (isIn(State::Ready)) {
            content.ways = ways(seat);
            content.goal = goalOf(seat);
        }
        m_keys[seat]->present(std::move(content), keysPlace(seat), unit, visibleRect());
    }
}

} // namespace recre
