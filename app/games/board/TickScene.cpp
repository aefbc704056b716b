#include "app/games/board/TickScene.h"

#include "app/kit/widgets/Button.h"

#include <QGraphicsSceneMouseEvent>

namespace recre {

using State = TickDriver::State;

TickScene::TickScene(TickModel& model, Services& services)
    : GameScene(model, services), m_model(model),
      m_notice(add<DrawnItem>([this](QPainter& painter, const QRectF& rect) { drawNotice(painter, rect); }, 50))
{
}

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
    if (!isIn(State::Ready))
        return {};
    return m_model.needsCountdown() || m_model.setup().personCount() == 0 ? tr("Appuyez sur Espace pour commencer")
                                                                          : startPrompt();
}

void TickScene::setCaption(const QString& caption)
{
    if (std::exchange(m_caption, caption) != caption)
        placeNotice();
}

void TickScene::placeNotice()
{
    const QRectF view = visibleRect();
    const qreal unit = std::max<qreal>(em(), view.height() / 45);
    QSizeF size(unit * 4.6, unit * 4.6);
    if (!isIn(State::Countdown)) {
        const qreal text = QFontMetricsF(boardFont(unit * 1.1)).horizontalAdvance(noticeText());
        size = {std::min(view.width() - 8, text + unit * 3), unit * 3};
    }
    QRectF box({}, size);
    // Near an edge, so that the player can study the board before going on.
    const qreal inset = unit / 2 + size.height() / 2;
    box.moveCenter({view.center().x(),
                    focalPoint().y() > view.top() + view.height() * 0.6 ? view.top() + inset : view.bottom() - inset});
    m_notice->setBox(box.toAlignedRect());
    m_notice->setVisible(isIn(State::Countdown) || !noticeText().isEmpty());
    m_notice->update();
}

void TickScene::layOut()
{
    placeItems();
    placeNotice();
}

void TickScene::keyPressEvent(QKeyEvent* event)
{
    const bool isPauseKey = event->key() == Qt::Key_Space || event->key() == Qt::Key_Pause;
    if (m_driver == nullptr || isIn(State::Over)) {
        event->ignore();
    } else if (isPauseKey || (isEnter(*event) && !prompt().isEmpty())) {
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
    if (prompt().isEmpty())
        m_driver->pause();
    else
        m_driver->proceed();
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
    placeNotice();
    onStateChanged();
}

void TickScene::drawNotice(QPainter& painter, const QRectF& rect) const
{
    const qreal unit = std::max<qreal>(em(), room().height() / 45);
    fillRounded(painter, rect, rect.height() / 2, withAlpha(theme().text, 0.92));
    strokeRounded(painter, rect, rect.height() / 2, theme().page, 1.5);
    if (isIn(State::Countdown))
        paintFittedText(painter, rect, QString::number(m_driver->countdown()), boardFont(unit * 2.8), theme().page);
    else
        paintFittedText(painter, shrunk(rect, unit * 0.4), noticeText(), boardFont(unit * 1.1), theme().page);
}

} // namespace recre
