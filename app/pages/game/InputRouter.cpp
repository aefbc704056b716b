#include "app/pages/game/InputRouter.h"

#include "app/kit/widgets/Announcer.h"
#include "core/play/TurnModel.h"

#include <QGraphicsView>

namespace recre {

InputRouter::InputRouter(GamePresenter& presenter, InputAssignment& inputs)
    : QObject(&presenter), m_presenter(presenter), m_inputs(inputs),
      m_ticks(qobject_cast<TickDriver*>(&presenter.driver()))
{
    connect(&inputs, &InputAssignment::unplugged, this, &InputRouter::onUnplugged);
    connect(&inputs, &InputAssignment::changed, this, &InputRouter::resumeIfAllAreBack);
    connect(&presenter.model(), &GameModel::moved, this, [this] {
        // A move means that the players are continuing without the unplugged gamepad.
        m_hasPaused = false;
        if (!std::exchange(m_awaited, {}).empty())
            emit m_presenter.changed();
    });
}

bool InputRouter::welcome(const Intent& intent)
{
    using enum Intent::Action;
    const bool isButton = intent.presses(Confirm) || intent.presses(Pause);
    const bool isAlone = participants().people().size() == 1;
    if (!intent.pad || m_inputs.seatOf(*intent.pad, participants()) || !(isButton || (isAlone && intent.presses(Move))))
        return false;
    std::vector<int> seats = m_inputs.freeSeats(participants());
    // Someone who plays alone may pick up another pad.
    if (isAlone && isButton)
        seats = {m_presenter.model().setup().firstPerson()};
    if (seats.empty())
        return false;
    const auto turn = seatToMove();
    const int seat = turn && std::ranges::count(seats, *turn) > 0 ? *turn : seats.front();
    announce(tr("%1 : %2").arg(padName(*intent.pad), m_presenter.labels()[seat].name));
    const bool wasPaused = m_hasPaused;
    // Pause, because the other players' keys are about to change.
    if (m_ticks != nullptr && !isAlone)
        m_ticks->pause();
    m_inputs.give(*intent.pad, participants()[seat]);
    return !isAlone || wasPaused;
}

bool InputRouter::pass(Intent intent)
{
    intent.seat = m_inputs.seatOf(intent, participants());
    // A gamepad may play another seat's turn only if that seat has no gamepad.
    const auto turn = seatToMove();
    if (intent.pad && turn && intent.seat != turn && m_inputs.padOf(participants()[*turn]) &&
        !m_presenter.scene().awaitsAnyone())
        return intent.action == Intent::Action::Move || intent.action == Intent::Action::Confirm;
    return m_presenter.scene().act(intent);
}

QString InputRouter::notice() const
{
    if (m_presenter.model().isOver())
        return {};
    QStringList sentences;
    for (const int seat : m_awaited)
        sentences << tr("%1, votre manette est débranchée.").arg(m_presenter.labels()[seat].name);
    if (!sentences.isEmpty())
        return sentences.join(' ') + ' ' + tr("Rebranchez-la, ou continuez au clavier.");
    const bool isUnseated = std::ranges::any_of(
        allPads, [this](Pad pad) { return m_inputs.isPlugged(pad) && !m_inputs.seatOf(pad, participants()); });
    const bool mayJoin = participants().people().size() > 1 && !m_inputs.freeSeats(participants()).empty();
    return isUnseated && mayJoin && m_presenter.model().moveCount() == 0
               ? tr("Une manette ? Appuyez sur A pour prendre une place.")
               : QString();
}

std::optional<int> InputRouter::seatToMove() const
{
    const auto* turns = dynamic_cast<const TurnModel*>(&m_presenter.model());
    return turns != nullptr && !turns->isOver() ? std::optional(turns->seatToMove()) : std::nullopt;
}

void InputRouter::onUnplugged(Pad pad)
{
    const auto seat = m_inputs.seatOf(pad, participants());
    if (!seat)
        return;
    m_awaited.push_back(*seat);
    using enum TickDriver::State;
    if (m_ticks != nullptr && (m_ticks->state() == Running || m_ticks->state() == Countdown)) {
        m_hasPaused = true;
        m_ticks->pause();
    }
}

void InputRouter::resumeIfAllAreBack()
{
    std::erase_if(m_awaited, [this](int seat) { return m_inputs.padOf(participants()[seat]).has_value(); });
    if (!m_awaited.empty() || !std::exchange(m_hasPaused, false))
        return;
    // Do not resume behind a dialog or another page.
    if (QWidget* view = m_presenter.scene().views().value(0);
        view != nullptr && view->isVisible() && view->isActiveWindow()) {
        view->setFocus();
        m_ticks->proceed();
    }
}

} // namespace recre
