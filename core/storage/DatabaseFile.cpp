#include "core/storage/DatabaseFile.h"

#include "core/storage/Schema.h"

#include <QDir>
#include <QLockFile>

namespace recre::storage {
namespace {

/// The log, its index, the journal of a creation that was cut short, and last the database itself.
constexpr std::array suffixes{"-wal", "-shm", "-journal", ""};

QStringList tablesOf(Connection& sql)
{
    QStringList tables;
    // SQLite's own table of counters comes last, as filling the others changes it.
    for (Rows rows = sql.run("SELECT name FROM main.sqlite_master WHERE type = 'table' "
                             "ORDER BY name = 'sqlite_sequence'");
         rows.next();)
        tables << rows.text();
    return tables;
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
    migrate(*copy);
    return copy;
}

} // namespace

DatabaseFile::DatabaseFile(const QString& folder)
    : m_folder(QDir(folder).absolutePath()), m_path(QDir(m_folder).filePath("recre.sqlite"))
{
}

std::unique_ptr<Connection> DatabaseFile::open()
{
    QDir().mkpath(m_folder);
    m_asidePath = freeAsidePath();
    inspectLog();
    auto sql = std::make_unique<Connection>(Connection::addressOf(m_path));
    // An empty database has nothing to lose, so the first launch does not wait for the disk.
    if (versionOf(*sql) == 0)
        sql->run("PRAGMA synchronous = OFF");
    sql->run("PRAGMA journal_mode = WAL");
    migrate(*sql);
    return sql;
}

bool DatabaseFile::isSetAside() const
{
    return QFile::exists(m_asidePath);
}

bool DatabaseFile::setAside(std::unique_ptr<Connection> connection) const
{
    // Two windows may meet the damage together, and the second must not move the first one's new database.
    QLockFile lock(m_path + ".lock");
    lock.tryLock(1000);
    // Moved while still open, or closing would merge the log into the damaged file. Windows allows it only afterwards.
    const bool isMoved = isSetAside() || moveAside();
    connection.reset();
    return isMoved || moveAside();
}

std::unique_ptr<Connection> DatabaseFile::copyToMemory() const
{
    // Each way needs less from the disk than the one before: no index of the log, then no log at all.
    for (const char* options : {"mode=ro", "mode=ro&readonly_shm=1", "mode=ro&immutable=1"}) {
        try {
            return copyOf(Connection::addressOf(m_path, options));
        } catch (const Failure& failure) {
            if (failure.kind() == Failure::Kind::Newer)
                break;
        }
    }
    return nullptr;
}

QString DatabaseFile::freeAsidePath() const
{
    for (int number = 1;; ++number) {
        const QString path = QDir(m_folder).filePath(QString("recre-abime-%1.sqlite").arg(number));
        if (std::ranges::none_of(suffixes, [&](const char* suffix) { return QFile::exists(path + suffix); }))
            return path;
    }
}

/// A connection that may write merges a log left by a crash as it closes, so one that may not has the first look.
void DatabaseFile::inspectLog() const
{
    if (QFileInfo(m_path + "-wal").size() == 0 || !QFile::exists(m_path))
        return;
    if (QFileInfo(m_path).size() == 0)
        throw Failure(Failure::Kind::Damaged, "a log beside an empty file, which SQLite would delete");
    try {
        Connection reader(Connection::addressOf(m_path, "mode=ro"));
        versionOf(reader);
    } catch (const Failure& failure) {
        // Some of what a crash leaves can only be read once a writer has tidied it.
        if (failure.kind() != Failure::Kind::Unwritable)
            throw;
    }
}

bool DatabaseFile::moveAside() const
{
    return std::ranges::all_of(suffixes, [this](const char* suffix) {
        return !QFile::exists(m_path + suffix) || QFile::rename(m_path + suffix, m_asidePath + suffix);
    });
}

} // namespace recre::storage
