#pragma once

#include "core/storage/Database.h"

#include <QThread>

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>

namespace recre::storage {

/// How long another process's lock is put up with.
struct Patience {
    /// After this, nobody is kept waiting: reads pass the writes that are held up, and so do not see them.
    std::chrono::milliseconds ofReads{400};
    /// After this, play goes on in memory.
    std::chrono::milliseconds ofWrites{10'000};
};

/// The thread that owns the database, and its queue.
class Worker {
public:
    /// Starts opening the database. The teller is called in the worker's thread.
    Worker(const QString& folder, Teller teller, Patience patience = {});
    /// Finishes the queue.
    ~Worker();
    Q_DISABLE_COPY_MOVE(Worker)

    /// Returns at once. A write that is still waiting is dropped if it has the same subject.
    void post(Task write, const QString& subject = {});

    /// Waits for the function's answer, which is a default value if it failed.
    template <typename Function>
    auto ask(Function function)
    {
        std::invoke_result_t<Function, Connection&> answer{};
        await({.access = Access::Read, .task = [&](Connection& sql) { answer = function(sql); }});
        return answer;
    }

    /// Waits for a write. False, with nothing done, if another process is in the way.
    bool attempt(Task write) { return await({.task = std::move(write)}); }

    void flush();

private:
    struct Job {
        Access access = Access::Write;
        /// Empty for a flush.
        Task task;
        QString subject;
        /// Null if nobody waits. False is for a job that a lock kept from running.
        std::shared_ptr<std::promise<bool>> done;
    };

    void push(Job job);
    bool await(Job job);
    std::optional<Job> takeNext();
    std::optional<Job> takeAwaited();
    void serve(Database& database);
    bool insist(Database& database, const Job& job);

    Patience m_patience;
    /// One lock uses up the readers' patience once, however many reads meet it.
    std::optional<std::chrono::steady_clock::time_point> m_lockedSince;
    std::mutex m_mutex;
    std::condition_variable m_wakeUp;
    std::deque<Job> m_queue;
    bool m_isClosing = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace recre::storage
