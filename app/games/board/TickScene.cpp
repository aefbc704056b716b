#include "app/games/board/TickScene.h"

#include "app/kit/widgets/Button.h"

#include <QGraphicsSceneMouseEvent>

namespace recre {

using State = TickDriver::State;

TickScene::TickScene(TickModel& model, Services& services) : GameScene(model, services), m_model(model) {}

Driver* TickScene::takeControl()
{
    m_driver = new TickDriver(m_model, this);
    m_driver->setControls([this](int seat) { return inputOf(seat); });
    m_lastState = m_driver->state();
    connect(m_driver, &Driver::stateChanged, this, &TickScene::onDriverChanged);
    return m_driver;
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
    if (isIn(State::Paused))
        return tr("Pause : Espace pour reprendre");
    if (isIn(State::Countdown))
        return QString::number(m_driver->countdown());
    if (!isIn(State::Ready))
        return {};
    return m_model.needsCountdown() || m_model.setup().personCount() != 1 ? tr("Appuyez sur Espace pour commencer")
                                                                          : startPrompt();
}

void TickScene::keyPressEvent(QKeyEvent* event)
{
    const bool isPauseKey = event->key() == Qt::Key_Space || event->key() == Qt::Key_Pause;
    if (m_driver == nullptr || isIn(State::Over)) {
        event->ignore();
    } else if (isPauseKey || (isEnter(*event) && isWaiting())) {
        event->accept();
        if (!event->isAutoRepeat())
            togglePause();
    } else {
        event->setAccepted(routeKey(*event, true));
    }
}

void TickScene::keyReleaseEvent(QKeyEvent* event)
{
    event->setAccepted(m_driver != nullptr && routeKey(*event, false));
}

void TickScene::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    event->accept();
    if (m_driver != nullptr && event->button() == Qt::LeftButton)
        togglePause();
}

bool TickScene::routeKey(const QKeyEvent& event, bool pressed)
{
    const auto binding = services().preferences.settings().keys.find(Key::of(event));
    if (!binding || (pressed && event.modifiers().testFlag(Qt::ControlModifier)))
        return false;
    if (event.isAutoRepeat() || isIn(State::Paused))
        return true;

    const Setup& setup = m_model.setup();
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        if (std::ranges::count(KeyBindings::setsOfSeat(setup, seat), binding->set) > 0) {
            steer(seat, binding->direction, pressed);
            if (pressed && isIn(State::Ready))
                m_driver->proceed();
        }
    }
    return true;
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
}

} // namespace recre
