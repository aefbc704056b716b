#pragma once

#include "core/storage/DatabaseFile.h"
#include "core/storage/WriteStatus.h"

#include <QDeadlineTimer>

#include <deque>

namespace recre::storage {

/// A queued change to the database. The task may run several times, so it must own its data and make no random id.
struct QueuedWrite {
    Task task;
    /// If not empty, a later write with the same subject replaces this write in the queue.
    QString subject;
    /// While the write is queued, this file holds backup(), so that the next launch can recover it if Récré is killed.
    QString backupPath;
    std::function<QByteArray()> backup;
};

/// One window's database, which keeps working through disk errors and locks. DatabaseWorker runs it in its own thread.
///
/// While the file cannot be written, writes are queued in order and retried. Reads then use an in-memory copy with the
/// queued writes applied. A damaged file is replaced by a new file that holds what could be salvaged.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    struct Listener {
        /// Called with a sentence to show to the player.
        std::function<void(const QString&)> notify;
        std::function<void(const WriteStatus&)> statusChanged;
        Progress upgrading;
    };

    /// For `identitySeed`, see profiles::identityFor().
    Database(const QString& folder, const QUuid& identitySeed, Listener listener);

    /// Opens the file, and migrates it if need be.
    void open();
    void write(QueuedWrite write);
    /// Writes to the disk at once, or throws a UserError. The task is never queued.
    void writeNow(const Task& task);
    /// Runs a read-only task. Throws a ReadError, or the task's own UserError.
    void read(const Task& task);
    /// Like read(), but if the file cannot be read, the task sees only the queued writes.
    void readOrUseQueuedWrites(const Task& task);
    /// Retries the queued writes now, and makes stored data safe from a power cut. True if the queue is then empty.
    bool flush();
    /// Rewrites the file and removes its old copies, so that no deleted data remains on the disk. Throws a UserError.
    void purge();

    /// When the queued writes should next be retried. Forever if none is queued or retrying cannot help.
    QDeadlineTimer nextRetry() const;
    void retryIfDue();

    /// Sets the profiles to add again if the database loses its own, so that the ids held by the window stay valid.
    void setKnownProfiles(std::vector<Profile> profiles) { m_knownProfiles = std::move(profiles); }

private:
    void connectToDisk();
    void addFirstProfile(Connection& sql) const;
    void runOnDisk(std::chrono::milliseconds patience, const std::function<void()>& action);
    void runNow(std::chrono::milliseconds patience, const std::function<void()>& action);
    void salvage();
    void storeWaiting(std::chrono::milliseconds patience);
    void setFault(const std::optional<DatabaseError>& fault);
    void saveBackups() const;
    void makeCopy();
    void applyToCopy(const QueuedWrite& write);
    void readCopy(const Task& task);
    void notifySetAside(const QString& report) const;

    DatabaseFile m_file;
    Listener m_listener;
    QUuid m_identitySeed;
    std::vector<Profile> m_knownProfiles;

    std::unique_ptr<Connection> m_disk;
    bool m_isDiskReady = false;
    bool m_hasSalvaged = false;

    std::deque<QueuedWrite> m_waiting;
    std::optional<DatabaseError> m_fault;
    QDeadlineTimer m_retry;
    WriteStatus m_status;
    /// The in-memory copy, made at the first read during a fault. Starts empty if the file is unreadable.
    std::unique_ptr<Connection> m_copy;
    std::optional<DatabaseError> m_copyFailure;
};

} // namespace recre::storage
