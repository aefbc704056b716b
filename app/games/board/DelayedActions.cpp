#include "app/games/board/DelayedActions.h"

#include <QTimer>

namespace recre {

void DelayedActions::add(std::chrono::milliseconds delay, std::function<void()> action)
{
    auto* timer = new QTimer(&m_timers);
    timer->setSingleShot(true);
    timer->setTimerType(Qt::PreciseTimer);
    timer->callOnTimeout(timer, &QObject::deleteLater);
    timer->callOnTimeout(timer, std::move(action));
    timer->start(delay);
}

void DelayedActions::cancel()
{
    // Deleted later, as the caller may be one of the actions.
    for (QTimer* timer : m_timers.findChildren<QTimer*>()) {
        timer->stop();
        timer->deleteLater();
    }
}

} // namespace recre
