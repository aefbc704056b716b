#include "core/storage/Worker.h"

namespace recre::storage {

Worker::Worker(const QString& folder, Teller teller, Patience patience) : m_patience(patience)
{
    push({.access = Access::Read, .task = [](Connection&) {}});
    m_thread.reset(QThread::create([this, folder, teller = std::move(teller)] {
        Database database(folder, teller);
        serve(database);
    }));
    m_thread->setObjectName("storage");
    m_thread->start();
}

Worker::~Worker()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isClosing = true;
    }
    m_wakeUp.notify_one();
    m_thread->wait();
}

void Worker::post(Task write, const QString& subject)
{
    push({.task = std::move(write), .subject = subject});
}

void Worker::flush()
{
    await({});
}

void Worker::push(Job job)
{
    {
        const std::scoped_lock lock(m_mutex);
        if (!job.subject.isEmpty())
            std::erase_if(m_queue, [&job](const Job& waiting) { return waiting.subject == job.subject; });
        m_queue.push_back(std::move(job));
    }
    m_wakeUp.notify_one();
}

void Worker::await(Job job)
{
    job.done = std::make_shared<std::promise<void>>();
    const std::future<void> done = job.done->get_future();
    push(std::move(job));
    done.wait();
}

std::optional<Worker::Job> Worker::takeNext()
{
    std::unique_lock lock(m_mutex);
    m_wakeUp.wait(lock, [this] { return m_isClosing || !m_queue.empty(); });
    if (m_queue.empty())
        return std::nullopt;
    Job job = std::move(m_queue.front());
    m_queue.pop_front();
    return job;
}

std::optional<Worker::Job> Worker::takeRead()
{
    const std::scoped_lock lock(m_mutex);
    const auto read = std::ranges::find(m_queue, Access::Read, &Job::access);
    if (read == m_queue.end())
        return std::nullopt;
    Job job = std::move(*read);
    m_queue.erase(read);
    return job;
}

void Worker::serve(Database& database)
{
    while (const auto job = takeNext()) {
        if (job->task)
            insist(database, *job);
        else
            database.sync();
        if (job->done)
            job->done->set_value();
    }
}

void Worker::insist(Database& database, const Job& job)
{
    const auto start = std::chrono::steady_clock::now();
    while (database.run(job.access, job.task) == Database::Outcome::Locked) {
        const auto waited = std::chrono::steady_clock::now() - start;
        if (waited >= m_patience.ofWrites) {
            database.giveUpWaiting();
        } else if (waited >= m_patience.ofReads) {
            if (job.access == Access::Read && job.done)
                return;
            while (const auto read = takeRead()) {
                database.run(Access::Read, read->task);
                read->done->set_value();
            }
        }
        // SQLite refuses some locks without waiting at all.
        QThread::msleep(1);
    }
}

} // namespace recre::storage
