#include "core/storage/Database.h"

#include "core/database/Schema.h"
#include "core/play/Files.h"
#include "core/storage/ProfileTable.h"
#include "core/storage/Upgrade.h"
#include "core/storage/WriteAheadLog.h"

#include <QDir>
#include <QThread>

namespace recre::storage {
namespace {

using namespace std::chrono_literals;

/// How long to wait for another process's lock before treating the lock as a fault.
constexpr auto usualPatience = 400ms;
constexpr auto retryInterval = 1s;
constexpr qint64 largestLog = 4 * Files::megabyte;

void transact(Connection& sql, Access access, const Task& task)
{
    Transaction transaction(sql, access);
    // A newer release, in another window, may have migrated the file.
    versionOf(sql);
    task(sql);
    transaction.commit();
}

ReadError readError(const QString& cause)
{
    return ReadError(Database::tr("impossible de lire les parties enregistrées : %1").arg(cause));
}

/// The error for a statement that fails on an undamaged file. Retrying would not help.
class StatementError : public UserError {
public:
    explicit StatementError(const DatabaseError& failure)
        : UserError(Database::tr("une requête a échoué (%1), mais vos données sont intactes").arg(failure.what()))
    {
    }
};

} // namespace

Database::Database(const QString& folder, const QUuid& identitySeed, Listener listener)
    : m_file(folder), m_listener(std::move(listener)), m_identitySeed(identitySeed)
{
}

void Database::open()
{
    storeWaiting(usualPatience);
}

void Database::write(QueuedWrite write)
{
    if (m_copy)
        applyToCopy(write);
    if (!write.subject.isEmpty())
        std::erase_if(m_waiting, [&write](const QueuedWrite& waiting) { return waiting.subject == write.subject; });
    m_waiting.push_back(std::move(write));
    if (m_fault)
        setFault(m_fault);
    else
        storeWaiting(usualPatience);
}

void Database::writeNow(const Task& task)
{
    runNow(usualPatience, [&] { transact(*m_disk, Access::Write, task); });
}

void Database::read(const Task& task)
{
    retryIfDue();
    try {
        if (!m_fault)
            return runOnDisk(usualPatience, [&] { transact(*m_disk, Access::Read, task); });
    } catch (const StatementError& error) {
        throw readError(error.cause());
    } catch (const DatabaseError& failure) {
        m_retry.setRemainingTime(retryInterval);
        setFault(failure);
    }
    makeCopy();
    if (m_copyFailure)
        throw readError(m_copyFailure->cause(Access::Read));
    readCopy(task);
}

void Database::readOrUseQueuedWrites(const Task& task)
{
    try {
        read(task);
    } catch (const ReadError&) {
        if (!m_copyFailure)
            throw;
        readCopy(task);
    }
}

bool Database::flush()
{
    if (m_fault && m_fault->isTemporary())
        storeWaiting(0ms);
    if (!m_fault && m_isDiskReady)
        WriteAheadLog(*m_disk, m_file.path()).checkpointIfOver(0);
    return m_waiting.empty();
}

void Database::purge()
{
    constexpr auto patience = 3s;
    runNow(patience, [this] {
        m_file.removeOldCopies();
        // secure_delete is not enough: SQLite leaves copies of the rows that it moves between pages.
        m_disk->run("VACUUM");
    });
    runNow(patience, [this] { WriteAheadLog(*m_disk, m_file.path()).clear(); });
}

QDeadlineTimer Database::nextRetry() const
{
    return m_fault && m_fault->isTemporary() && !m_waiting.empty() ? m_retry : QDeadlineTimer(QDeadlineTimer::Forever);
}

void Database::retryIfDue()
{
    if (m_fault && m_fault->isTemporary() && m_retry.hasExpired())
        storeWaiting(0ms);
}

void Database::connectToDisk()
{
    if (m_disk && m_file.isSetAside()) {
        notifySetAside({});
        m_disk.reset();
    }
    if (!m_disk) {
        m_isDiskReady = false;
        m_disk = m_file.open(m_listener.upgrading);
    }
    if (!m_isDiskReady)
        addFirstProfile(*m_disk);
    m_isDiskReady = true;
}

void Database::addFirstProfile(Connection& sql) const
{
    sql.run("PRAGMA foreign_keys = ON");
    if (profiles::all(sql).empty())
        transact(sql, Access::Write,
                 [this](Connection& same) { profiles::populate(same, m_knownProfiles, m_identitySeed); });
}

/// Runs `action`, waiting up to `patience` for a lock and salvaging a damaged file. Throws a DatabaseError or a
/// UserError.
void Database::runOnDisk(std::chrono::milliseconds patience, const std::function<void()>& action)
{
    for (const QDeadlineTimer deadline(patience);;) {
        try {
            connectToDisk();
            return action();
        } catch (const DatabaseError& failure) {
            if (failure.kind() == DatabaseError::Kind::Locked) {
                if (deadline.hasExpired())
                    throw;
                // SQLite refuses some locks without waiting at all.
                QThread::msleep(1);
            } else if (failure.suggestsDamage() && (m_file.isSetAside() || m_file.isDamaged())) {
                salvage();
            } else if (failure.suggestsDamage() && m_isDiskReady) {
                throw StatementError(failure);
            } else {
                const DatabaseError diagnosed = m_file.diagnose(failure);
                // A connection that was opened read-only would stay so after the fault.
                m_disk.reset();
                m_isDiskReady = false;
                throw DatabaseError(diagnosed);
            }
        }
    }
}

void Database::runNow(std::chrono::milliseconds patience, const std::function<void()>& action)
{
    if (m_fault && m_fault->isTemporary())
        storeWaiting(0ms);
    if (m_fault)
        throw UserError(m_fault->cause(Access::Write));
    try {
        runOnDisk(patience, action);
    } catch (const DatabaseError& failure) {
        throw UserError(failure.cause(Access::Write));
    }
}

void Database::salvage()
{
    m_isDiskReady = false;
    // Salvage only once, or a disk that corrupts every new file would fill up with damaged copies.
    if (m_hasSalvaged)
        throw DatabaseError(DatabaseError::Kind::Damaged, "damaged again");
    try {
        notifySetAside(m_file.salvage(std::move(m_disk), m_knownProfiles));
    } catch (const DatabaseError& failure) {
        throw m_file.diagnose(failure);
    }
    m_hasSalvaged = true;
}

void Database::storeWaiting(std::chrono::milliseconds patience)
{
    const auto start = std::chrono::steady_clock::now();
    try {
        runOnDisk(patience, [] {});
        for (; !m_waiting.empty(); m_waiting.pop_front()) {
            const QueuedWrite& write = m_waiting.front();
            try {
                runOnDisk(patience, [&] { transact(*m_disk, Access::Write, write.task); });
            } catch (const UserError& error) {
                m_listener.notify(error.sentence());
            }
            if (!write.backupPath.isEmpty())
                QFile::remove(write.backupPath);
        }
        WriteAheadLog(*m_disk, m_file.path()).checkpointIfOver(largestLog);
        setFault(std::nullopt);
    } catch (const DatabaseError& failure) {
        // After a slow attempt, such as a migration that fills the disk, wait longer so that reads can run.
        const auto spent = std::chrono::steady_clock::now() - start;
        m_retry.setRemainingTime(std::clamp<std::chrono::nanoseconds>(2 * spent, retryInterval, 6s));
        if (m_copyFailure)
            m_copy.reset();
        setFault(failure);
    }
}

void Database::setFault(const std::optional<DatabaseError>& fault)
{
    if (fault && !fault->isTemporary() && m_status.isRetried) {
        m_listener.notify(
            tr("Rien ne peut être enregistré dans « %1 » : %2. Vous pouvez jouer, puis emporter vos parties dans un cartable.")
                .arg(QDir::toNativeSeparators(m_file.folder()), fault->cause(Access::Write)));
    }
    m_fault = fault;
    if (!fault) {
        m_copy.reset();
        m_copyFailure.reset();
    } else if (fault->kind() != DatabaseError::Kind::Newer) {
        saveBackups();
    }
    const WriteStatus status =
        fault ? WriteStatus{fault->cause(Access::Write), !m_waiting.empty(), fault->isTemporary()} : WriteStatus{};
    if (std::exchange(m_status, status) != status)
        m_listener.statusChanged(status);
}

void Database::saveBackups() const
{
    try {
        for (const QueuedWrite& write : m_waiting) {
            if (write.backup && !QFile::exists(write.backupPath))
                Files::write(write.backupPath, write.backup());
        }
    } catch (const UserError&) {
        // The backups cannot be written either. The next retry tries again, and quitting offers to save elsewhere.
    }
}

void Database::makeCopy()
{
    if (m_copy)
        return;
    m_copyFailure.reset();
    try {
        if (m_file.exists() && m_fault->kind() != DatabaseError::Kind::Newer) {
            m_copy = m_file.copyToMemory(DatabaseFile::OnLock::ReadPast);
            addFirstProfile(*m_copy);
        }
    } catch (const DatabaseError& failure) {
        m_copy.reset();
        m_copyFailure = m_fault->kind() == DatabaseError::Kind::Locked ? m_fault : failure;
    }
    if (!m_copy) {
        m_copy = std::make_unique<Connection>(":memory:");
        upgradeSchema(*m_copy);
        addFirstProfile(*m_copy);
    }
    for (const QueuedWrite& write : m_waiting)
        applyToCopy(write);
}

void Database::applyToCopy(const QueuedWrite& write)
{
    try {
        transact(*m_copy, Access::Write, write.task);
    } catch (const DatabaseError&) {
        // The error is reported to the player if the write later fails on the disk too.
    } catch (const UserError&) {
        // Ignored for the same reason.
    }
}

void Database::readCopy(const Task& task)
{
    try {
        transact(*m_copy, Access::Read, task);
    } catch (const DatabaseError& failure) {
        throw readError(failure.cause(Access::Read));
    }
}

void Database::notifySetAside(const QString& report) const
{
    const QString news =
        tr("Le fichier des parties et des records était abîmé : il a été mis de côté sous le nom « %1 ».")
            .arg(QDir::toNativeSeparators(m_file.asidePath()));
    m_listener.notify((news + ' ' + report).trimmed());
}

} // namespace recre::storage
