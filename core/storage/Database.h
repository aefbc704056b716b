#pragma once

#include "core/storage/DatabaseFile.h"
#include "core/storage/SaveStatus.h"

#include <QDeadlineTimer>

#include <deque>

namespace recre::storage {

/// A change to the database. It may run several times, so its task must own its data, and draw no id at random.
struct Write {
    Task task;
    /// A write that still waits is dropped for a later one with the same subject.
    QString subject;
    /// While the write waits, this file holds backup(), for the next launch to find if Récré is killed.
    QString backupPath;
    std::function<QByteArray()> backup;
};

/// The database of one window, which outlasts faults. DatabaseWorker runs it in a thread of its own.
///
/// While the file cannot be written, writes wait in order and are tried again. Reads then go to a copy in memory to
/// which those writes are applied. A damaged file is replaced by what can be salvaged of it.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    struct Listener {
        /// Takes a sentence for the player.
        std::function<void(const QString&)> notify;
        std::function<void(const SaveStatus&)> statusChanged;
        Progress upgrading;
    };

    /// For `identitySeed`, see profiles::identityFor().
    Database(const QString& folder, const QUuid& identitySeed, Listener listener);

    /// Opens the file, and migrates it if need be.
    void open();
    void write(Write write);
    /// Writes to the disk, or throws a UserError and keeps nothing for later.
    void writeNow(const Task& task);
    /// Throws a ReadError, or the task's own UserError.
    void read(const Task& task);
    /// As read(), but on the waiting writes alone if the file cannot be read.
    void readWhatIsLeft(const Task& task);
    /// Tries the waiting writes now, and makes what is stored proof against a power cut. True if none is left.
    bool flush();
    /// Rewrites the file and removes its old copies, so that nothing deleted is left in them. Throws a UserError.
    void purge();

    /// When retryIfDue() will have work to do. Never, if no write waits.
    QDeadlineTimer nextRetry() const;
    void retryIfDue();

    /// A database that has lost its profiles takes these over, so that the ids which the window holds stay good.
    void setKnownProfiles(std::vector<Profile> profiles) { m_knownProfiles = std::move(profiles); }

private:
    void connectToDisk();
    void addFirstProfile(Connection& sql) const;
    void runOnDisk(std::chrono::milliseconds patience, const std::function<void()>& action);
    void runNow(std::chrono::milliseconds patience, const std::function<void()>& action);
    void salvage();
    void storeWaiting(std::chrono::milliseconds patience);
    void setFault(const std::optional<Failure>& fault);
    void saveBackups() const;
    void makeCopy();
    void applyToCopy(const Write& write);
    void readCopy(const Task& task);
    void notifySetAside(const QString& report) const;

    DatabaseFile m_file;
    Listener m_listener;
    QUuid m_identitySeed;
    std::vector<Profile> m_knownProfiles;

    std::unique_ptr<Connection> m_disk;
    bool m_isDiskReady = false;
    bool m_hasSalvaged = false;

    std::deque<Write> m_waiting;
    std::optional<Failure> m_fault;
    QDeadlineTimer m_retry;
    SaveStatus m_status;
    /// Made at the first read during a fault. It starts empty if the file cannot be read, for the reason below.
    std::unique_ptr<Connection> m_copy;
    std::optional<Failure> m_copyFailure;
};

} // namespace recre::storage
