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
    /// After this, reads pass the writes that are held up, and so do not see them.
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
    auto ask(Function function, Access access = Access::Read)
    {
        std::invoke_result_t<Function, Connection&> answer{};
        await({.access = access, .task = [&](Connection& sql) { answer = function(sql); }});
        return answer;
    }

    void flush();

private:
    struct Job {
        Access access = Access::Write;
        /// Empty for a flush.
        Task task;
        QString subject;
        /// Null if nobody waits.
        std::shared_ptr<std::promise<void>> done;
    };

    void push(Job job);
    void await(Job job);
    std::optional<Job> takeNext();
    std::optional<Job> takeRead();
    void serve(Database& database);
    void insist(Database& database, const Job& job);

    Patience m_patience;
    std::mutex m_mutex;
    std::condition_variable m_wakeUp;
    std::deque<Job> m_queue;
    bool m_isClosing = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace recre::storage
