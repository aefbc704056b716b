#include "app/pages/sharing/ExchangeScheduler.h"

#include "core/cartable/Messages.h"
#include "core/play/UserError.h"
#include "core/sharing/SharingSettings.h"

namespace recre {

using namespace std::chrono_literals;

ExchangeScheduler::ExchangeScheduler(Storage& storage, std::function<QDate()> today)
    : m_storage(storage), m_today(std::move(today))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(30s);
    connect(&m_timer, &QTimer::timeout, this, &ExchangeScheduler::request);
}

ExchangeScheduler::~ExchangeScheduler()
{
    if (m_thread) {
        m_thread->requestInterruption();
        m_thread->wait();
    }
}

void ExchangeScheduler::start()
{
    m_folder = sharing::SharingSettings::read(m_storage.folder()).folder;
    request();
}

void ExchangeScheduler::setFolder(const QString& path)
{
    if (!path.isEmpty())
        sharing::SharedFolder(path).prepare();
    sharing::SharingSettings::update(m_storage.folder(),
                                     [&path](sharing::SharingSettings& settings) { settings.folder = path; });
    m_problems.clear();
    start();
    emit stateChanged();
}

void ExchangeScheduler::request()
{
    m_isRequestedAgain = isBusy();
    if (isBusy() || m_folder.isEmpty())
        return;
    m_thread.reset(QThread::create([this, shared = sharing::SharedFolder(m_folder), dataFolder = m_storage.folder(),
                                    database = m_storage.reader(), today = m_today()] {
        try {
            // A read waits for the window's earlier writes, such as the game that has just ended.
            database([](storage::Connection&) {});
            m_report = sharing::exchange(dataFolder, shared, today, Progress([](double) {
                                             if (QThread::currentThread()->isInterruptionRequested())
                                                 throw UserError(tr("l’échange a été interrompu"));
                                         }));
        } catch (const UserError& error) {
            m_report = {.problem = error.sentence()};
        }
    }));
    connect(m_thread.get(), &QThread::finished, this, &ExchangeScheduler::onThreadFinished);
    m_thread->start();
    updateTimer();
    emit stateChanged();
}

void ExchangeScheduler::setRepeating(bool isRepeating)
{
    if (std::exchange(m_isRepeating, isRepeating) != isRepeating)
        updateTimer();
}

bool ExchangeScheduler::finish()
{
    const QDeadlineTimer deadline(20s);
    if (m_thread && !m_thread->wait(deadline))
        return false;
    m_thread.reset();
    request();
    return !m_thread || m_thread->wait(deadline);
}

void ExchangeScheduler::onThreadFinished()
{
    if (!m_thread)
        return;
    m_thread->wait();
    m_thread.reset();
    const sharing::ExchangeReport report = std::exchange(m_report, {});
    m_problems = QStringList{report.problem} + report.skipped;
    m_problems.removeAll(QString());
    const bool isRequestedAgain = m_isRequestedAgain;
    updateTimer();
    if (cartable::Messages::changesAnything(report.merged))
        emit merged(report.merged);
    emit stateChanged();
    if (isRequestedAgain && !isBusy())
        request();
}

void ExchangeScheduler::updateTimer()
{
    if (m_isRepeating && !isBusy() && !m_folder.isEmpty())
        m_timer.start();
    else
        m_timer.stop();
}

} // namespace recre
