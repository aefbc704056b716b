#pragma once

#include "core/storage/Database.h"

#include <QMutex>
#include <QSet>
#include <QThread>
#include <QWaitCondition>

namespace recre::storage {

/// Runs a Database in a thread of its own, one job after another. The repositories call it, from any thread.
///
///     worker.write([=](Connection& sql) { sql.run("DELETE FROM series"); });
///     const auto count = worker.read([](Connection& sql) { return sql.number("SELECT count(*) FROM series"); });
class DatabaseWorker {
public:
    /// Starts opening the database. The listener is called in the worker's thread.
    DatabaseWorker(QString folder, Database::Listener listener);
    /// Finishes the queued jobs, and retries the queued writes once more.
    ~DatabaseWorker();
    Q_DISABLE_COPY_MOVE(DatabaseWorker)

    const QString& folder() const { return m_folder; }
    const QUuid& identitySeed() const { return m_identitySeed; }

    /// Queues a write and returns at once, as do the other overload and post().
    void write(QueuedWrite write);
    void write(Task task) { write(QueuedWrite{std::move(task)}); }
    void post(std::function<void(Database&)> job, const QString& subject = {});

    /// Runs the job in the worker's thread and waits for it. Rethrows the job's exception.
    void run(const std::function<void(Database&)>& job);

    /// Runs `function` after every earlier write, and returns its value. Throws a ReadError.
    template <typename Function>
    auto read(Function function)
    {
        std::invoke_result_t<Function, Connection&> value{};
        run([&](Database& database) { database.read([&](Connection& sql) { value = function(sql); }); });
        return value;
    }

    /// Shows a sentence to the player, unless it was shown before. Call it only from inside a job.
    void notifyOnce(const QString& message);
    /// Shows a sentence to the player, even if it was shown before. Call it only from inside a job.
    void notify(const QString& message) const { m_notify(message); }

private:
    struct Job {
        std::function<void(Database&)> action;
        QString subject;
    };

    void serve(Database& database);

    QString m_folder;
    QUuid m_identitySeed = QUuid::createUuid();
    std::function<void(const QString&)> m_notify;
    QSet<QString> m_notified;
    QMutex m_mutex;
    QWaitCondition m_hasWork;
    std::deque<Job> m_jobs;
    bool m_isClosing = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace recre::storage
