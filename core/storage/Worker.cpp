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

bool Worker::await(Job job)
{
    job.done = std::make_shared<std::promise<bool>>();
    std::future<bool> done = job.done->get_future();
    push(std::move(job));
    return done.get();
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

std::optional<Worker::Job> Worker::takeAwaited()
{
    const std::scoped_lock lock(m_mutex);
    const auto awaited = std::ranges::find_if(m_queue, [](const Job& job) { return job.done && job.task; });
    if (awaited == m_queue.end())
        return std::nullopt;
    Job job = std::move(*awaited);
    m_queue.erase(awaited);
    return job;
}

void Worker::serve(Database& database)
{
    while (const auto job = takeNext()) {
        if (!job->task)
            database.sync();
        const bool hasRun = !job->task || insist(database, *job);
        if (job->done)
            job->done->set_value(hasRun);
    }
}

bool Worker::insist(Database& database, const Job& job)
{
    const auto start = std::chrono::steady_clock::now();
    while (database.run(job.access, job.task) == Database::Outcome::Locked) {
        const auto now = std::chrono::steady_clock::now();
        m_lockedSince = m_lockedSince.value_or(start);
        if (now - start >= m_patience.ofWrites) {
            database.giveUpWaiting();
        } else if (now - *m_lockedSince >= m_patience.ofReads) {
            if (job.done)
                return false;
            // A write must not pass those before it.
            while (const auto next = takeAwaited())
                next->done->set_value(next->access == Access::Read &&
                                      database.run(Access::Read, next->task) == Database::Outcome::Over);
        }
        // SQLite refuses some locks without waiting at all.
        QThread::msleep(1);
    }
    m_lockedSince.reset();
    return true;
}

} // namespace recre::storage
