#include "core/storage/DatabaseFile.h"

#include "core/database/Schema.h"
#include "core/play/DiskError.h"
#include "core/storage/Salvage.h"
#include "core/storage/Upgrade.h"
#include "core/storage/WriteAheadLog.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QScopeGuard>
#include <QTemporaryFile>

#include <cerrno>

namespace recre::storage {
namespace {

/// The log, its index, the journal of a creation that was cut short, and last the database itself.
constexpr std::array suffixes{"-wal", "-shm", "-journal", ""};

/// Held while the file is copied or replaced, which two windows may want to do together.
class FileLock {
public:
    explicit FileLock(const QString& path) : m_lock(path)
    {
        // The system's own lock protects a living holder, so that of a dead one need not be waited for.
        m_lock.setStaleLockTime(200);
        // In a folder that cannot be written, what follows fails with the true cause.
        if (!m_lock.tryLock(20) && m_lock.error() == QLockFile::LockFailedError)
            throw Failure(Failure::Kind::Locked, path);
    }

private:
    QLockFile m_lock;
};

void replaceFile(const QString& from, const QString& to)
{
    QFile::remove(to);
    if (!QFile::rename(from, to))
        throw Failure(Failure::Kind::NoPermission, to);
}

std::unique_ptr<Connection> copyOf(const QString& address)
{
    Connection original(address);
    auto copy = std::make_unique<Connection>(":memory:");
    migrate(*copy, migrations().first(versionOf(original)));
    copy->run("ATTACH (?) AS disk", {address});
    Transaction transaction(*copy, Access::Read);
    for (const QString& table : tablesOf(*copy)) {
        copy->run(QString("DELETE FROM main.%1").arg(table));
        copy->run(QString("INSERT INTO main.%1 SELECT * FROM disk.%1").arg(table));
    }
    transaction.commit();
    copy->run("DETACH disk");
    upgradeSchema(*copy);
    return copy;
}

} // namespace

DatabaseFile::DatabaseFile(const QString& folder)
    : m_folder(QDir(folder).absolutePath()), m_path(QDir(m_folder).filePath("recre.sqlite"))
{
}

bool DatabaseFile::exists() const
{
    return QFileInfo::exists(m_path);
}

std::unique_ptr<Connection> DatabaseFile::open(const Progress& upgrading, std::optional<Journal> journal)
{
    QDir().mkpath(m_folder);
    // Another window may be about to put its salvage in the empty place.
    std::optional<FileLock> lock;
    if (!exists())
        lock.emplace(lockPath());
    m_asidePath = freeAsidePath();
    inspectLog();
    auto sql = std::make_unique<Connection>(Connection::addressOf(m_path));
    lock.reset();

    const std::size_t version = versionOf(*sql);
    WriteAheadLog::configure(*sql);
    sql->run("PRAGMA secure_delete = ON");
    const bool writesAhead = journal.value_or(journalOf(m_folder)) == Journal::WriteAhead &&
                             (version == 0 || sql->number("SELECT journal_mode = 'wal' FROM pragma_journal_mode") == 1);
    // An empty database has nothing to lose, so the first launch does not wait for the disk.
    if (version == 0)
        sql->run("PRAGMA synchronous = OFF");
    sql->run(writesAhead ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = DELETE");
    if (version == 0)
        upgradeSchema(*sql);
    else if (version < migrations().size())
        upgrade(*sql, upgrading);
    // With a log, a power cut can then lose the last moments but not damage the file, and a commit does not wait.
    sql->run(writesAhead ? "PRAGMA synchronous = NORMAL" : "PRAGMA synchronous = FULL");
    return sql;
}

bool DatabaseFile::isSetAside() const
{
    return QFile::exists(m_asidePath);
}

bool DatabaseFile::isDamaged() const
try {
    if (hasOrphanLog())
        return true;
    Connection reader(Connection::addressOf(m_path, "mode=ro"));
    return Salvage::isDamaged(reader);
} catch (const Failure&) {
    return false;
}

QString DatabaseFile::salvage(std::unique_ptr<Connection> connection, const std::vector<Profile>& known) const
{
    const FileLock lock(lockPath());
    if (isSetAside())
        return {};
    const QString fresh = m_path + ".new";
    const auto tidy = qScopeGuard([&fresh] { QFile::remove(fresh); });
    QFile::remove(fresh);
    QString report;
    {
        const auto source =
            hasOrphanLog() ? nullptr : std::make_unique<Connection>(Connection::addressOf(m_path, "mode=ro"));
        Connection target(Connection::addressOf(fresh));
        target.run("PRAGMA journal_mode = MEMORY");
        report = Salvage::run(source.get(), target, known);
        if (journalOf(m_folder) == Journal::WriteAhead)
            target.run("PRAGMA journal_mode = WAL");
    }
    // Moved while still open, or closing would merge the log into the damaged file. Windows allows it only afterwards.
    const bool isMoved = moveAside();
    connection.reset();
    if (!isMoved && !moveAside())
        throw Failure(Failure::Kind::Damaged, "cannot be moved");
    replaceFile(fresh, m_path);
    return report;
}

std::unique_ptr<Connection> DatabaseFile::openReadOnly() const
{
    return openWithoutWriting(OnLock::Wait, [](const QString& address) {
        auto sql = std::make_unique<Connection>(address);
        return versionOf(*sql) < migrations().size() ? copyOf(address) : std::move(sql);
    });
}

std::unique_ptr<Connection> DatabaseFile::copyToMemory(OnLock onLock) const
{
    return openWithoutWriting(onLock, copyOf);
}

Failure DatabaseFile::diagnose(const Failure& failure) const
{
    if (failure.kind() != Failure::Kind::InputOutput && failure.kind() != Failure::Kind::NoPermission)
        return failure;
    // The system says why when a file is made to grow as SQLite's were.
    const qint64 size = std::max(QFileInfo(m_path).size(), QFileInfo(m_path + "-wal").size());
    const QByteArray pages(64 * qsizetype{1024}, '\0');
    QTemporaryFile probe(m_path + ".XXXXXX.probe");
    if (probe.open() && probe.seek(size) && probe.write(pages) == pages.size() && probe.flush())
        return failure;
    constexpr std::array kinds{Failure::Kind::DiskFull, Failure::Kind::NoPermission, Failure::Kind::InputOutput};
    return {kinds[static_cast<std::size_t>(diskErrorOf(errno))], failure.what()};
}

QStringList DatabaseFile::oldCopies() const
{
    QStringList paths;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({"recre-schema-*", "recre-abime-*", "recre.sqlite.new*"}, QDir::Files)) {
        if (file.size() > 0)
            paths << file.filePath();
    }
    return paths;
}

void DatabaseFile::removeOldCopies() const
{
    const FileLock lock(lockPath());
    for (const QString& path : oldCopies()) {
        QFile file(path);
        // An empty file keeps the name of a damaged one: it tells other windows to open the database again.
        const bool keepsName = QFileInfo(path).fileName().startsWith("recre-abime-") && path.endsWith(".sqlite");
        if (!file.remove() || (keepsName && !file.open(QIODevice::WriteOnly)))
            throw Failure(Failure::Kind::NoPermission, path);
    }
}

std::unique_ptr<Connection> DatabaseFile::openWithoutWriting(OnLock onLock, const Opener& opener) const
{
    if (hasOrphanLog())
        throw Failure(Failure::Kind::Damaged, "a log beside an empty file");
    const QDeadlineTimer patience(std::chrono::seconds(3));
    // Each way needs less from the disk than the one before: no index of the log, then no log at all.
    for (const char* options : {"mode=ro", "mode=ro&readonly_shm=1"}) {
        for (bool waits = true; waits;) {
            try {
                return opener(Connection::addressOf(m_path, options));
            } catch (const Failure& failure) {
                waits = failure.kind() == Failure::Kind::Locked && onLock == OnLock::Wait;
                if (failure.kind() == Failure::Kind::Newer || (waits && patience.hasExpired()))
                    throw;
            }
        }
    }
    return opener(Connection::addressOf(m_path, "mode=ro&immutable=1"));
}

QString DatabaseFile::freeAsidePath() const
{
    for (int number = 1;; ++number) {
        const QString path = QDir(m_folder).filePath(QString("recre-abime-%1.sqlite").arg(number));
        if (std::ranges::none_of(suffixes, [&](const char* suffix) { return QFile::exists(path + suffix); }))
            return path;
    }
}

/// SQLite would delete a log that it found beside an empty file.
bool DatabaseFile::hasOrphanLog() const
{
    return QFileInfo(m_path + "-wal").size() > 0 && exists() && QFileInfo(m_path).size() == 0;
}

/// A connection that may write merges a log left by a crash as it closes, so one that may not has the first look.
void DatabaseFile::inspectLog() const
{
    if (QFileInfo(m_path + "-wal").size() == 0 || !QFile::exists(m_path))
        return;
    if (hasOrphanLog())
        throw Failure(Failure::Kind::Damaged, "a log beside an empty file");
    try {
        Connection reader(Connection::addressOf(m_path, "mode=ro"));
        versionOf(reader);
    } catch (const Failure& failure) {
        // Some of what a crash leaves can only be read once a writer has tidied it.
        if (failure.kind() != Failure::Kind::NoPermission)
            throw;
    }
}

void DatabaseFile::upgrade(Connection& sql, const Progress& progress) const
{
    const FileLock lock(lockPath());
    // Read again, as another window may have just done the work.
    const std::size_t version = versionOf(sql);
    if (version == migrations().size())
        return;
    const QString copy = QDir(m_folder).filePath(QString("recre-schema-%1.sqlite").arg(version));
    progress.report(0);
    const QString part = copy + ".part";
    const auto tidy = qScopeGuard([&part] { QFile::remove(part); });
    QFile::remove(part);
    sql.run("VACUUM INTO (?)", {Connection::addressOf(part)});
    replaceFile(part, copy);
    upgradeSchema(sql, progress.part(0.1, 0.9));
    try {
        sql.run("VACUUM");
    } catch (const Failure&) {
        // The room that the migration freed is then used by later results.
    }
}

bool DatabaseFile::moveAside() const
{
    return std::ranges::all_of(suffixes, [this](const char* suffix) {
        return !QFile::exists(m_path + suffix) || QFile::rename(m_path + suffix, m_asidePath + suffix);
    });
}

} // namespace recre::storage
