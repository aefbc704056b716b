#include "core/play/PlayClock.h"

namespace recre {

using namespace std::chrono_literals;

PlayClock::PlayClock(GameModel& model, QObject* parent) : QObject(parent), m_model(model)
{
    m_nextSecond.setSingleShot(true);
    m_nextSecond.setTimerType(Qt::PreciseTimer);
    connect(&model, &GameModel::moved, this, &PlayClock::onMoved);
    connect(&model, &GameModel::rebuilt, this, [this] {
        if (m_model.isOver())
            stop();
    });
    connect(&m_nextSecond, &QTimer::timeout, this, [this] {
        flush();
        waitForNextSecond();
        emit secondPassed();
    });
}

void PlayClock::stop()
{
    flush();
    m_unrecorded.invalidate();
    m_nextSecond.stop();
}

void PlayClock::flush()
{
    if (isRunning())
        m_model.addPlayTime(std::chrono::milliseconds(m_unrecorded.restart()));
}

void PlayClock::onMoved()
{
    if (m_model.isOver()) {
        stop();
    } else if (!isRunning()) {
        m_unrecorded.start();
        waitForNextSecond();
    }
}

void PlayClock::waitForNextSecond()
{
    m_nextSecond.start(1s - m_model.record().playTime % 1s);
}

QString clockText(std::chrono::milliseconds time)
{
    const auto twoDigits = [](auto value) { return QString::number(value).rightJustified(2, '0'); };
    const QString seconds = twoDigits(time / 1s % 60);
    if (time < 1h)
        return QString::number(time / 1min) + ':' + seconds;
    return QString::number(time / 1h) + ':' + twoDigits(time / 1min % 60) + ':' + seconds;
}

} // namespace recre
