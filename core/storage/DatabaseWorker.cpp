#include "core/storage/DatabaseWorker.h"

#include <future>

namespace recre::storage {

DatabaseWorker::DatabaseWorker(QString folder, Database::Listener listener)
    : m_folder(std::move(folder)), m_notify(listener.notify)
{
    listener.notify = [this](const QString& message) { notifyOnce(message); };
    m_thread.reset(QThread::create([this, listener = std::move(listener)] {
        Database database(m_folder, m_identitySeed, listener);
        database.open();
        serve(database);
    }));
    m_thread->setObjectName("storage");
    m_thread->start();
}

DatabaseWorker::~DatabaseWorker()
{
    {
        const QMutexLocker lock(&m_mutex);
        m_isClosing = true;
    }
    m_hasWork.wakeOne();
    m_thread->wait();
}

void DatabaseWorker::write(QueuedWrite write)
{
    const QString subject = write.subject;
    post([write = std::move(write)](Database& database) mutable { database.write(std::move(write)); }, subject);
}

void DatabaseWorker::post(std::function<void(Database&)> job, const QString& subject)
{
    {
        const QMutexLocker lock(&m_mutex);
        if (!subject.isEmpty())
            std::erase_if(m_jobs, [&subject](const Job& earlier) { return earlier.subject == subject; });
        m_jobs.push_back({std::move(job), subject});
    }
    m_hasWork.wakeOne();
}

void DatabaseWorker::run(const std::function<void(Database&)>& job)
{
    const auto task = std::make_shared<std::packaged_task<void(Database&)>>(job);
    std::future<void> done = task->get_future();
    post([task](Database& database) { (*task)(database); });
    done.get();
}

void DatabaseWorker::notifyOnce(const QString& message)
{
    if (m_notified.contains(message))
        return;
    m_notified.insert(message);
    m_notify(message);
}

void DatabaseWorker::serve(Database& database)
{
    QMutexLocker lock(&m_mutex);
    while (!m_isClosing || !m_jobs.empty()) {
        if (m_jobs.empty() && m_hasWork.wait(&m_mutex, database.nextRetry()))
            continue;
        Job job;
        if (!m_jobs.empty()) {
            job = std::move(m_jobs.front());
            m_jobs.pop_front();
        }
        lock.unlock();
        if (job.action)
            job.action(database);
        database.retryIfDue();
        lock.relock();
    }
    lock.unlock();
    if (!database.nextRetry().isForever())
        database.flush();
}

} // namespace recre::storage
