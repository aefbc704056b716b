#include "core/storage/WriteAheadLog.h"

#include "core/database/Schema.h"

#include <QFileInfo>

namespace recre::storage {

void WriteAheadLog::configure(Connection& sql)
{
    sql.run("PRAGMA wal_autocheckpoint = 0");
    // The first commit after a complete checkpoint then truncates the log, instead of overwriting its start.
    sql.run("PRAGMA journal_size_limit = 0");
}

void WriteAheadLog::checkpointIfOver(qint64 bytes) const
{
    try {
        if (size() > bytes)
            checkpoint();
    } catch (const DatabaseError&) {
        // What is committed is safe in the log, and the next commit tries again.
    }
}

void WriteAheadLog::clear() const
{
    if (size() == 0)
        return;
    checkpoint();
    // An empty commit truncates the log. It writes only the first page, which holds no player data.
    Transaction transaction(m_sql, Access::Write);
    m_sql.run(QString("PRAGMA user_version = %1").arg(versionOf(m_sql)));
    transaction.commit();
    if (size() >= 2 * m_sql.number("PRAGMA page_size").value_or(0))
        throw DatabaseError(DatabaseError::Kind::Locked, "the log is in use");
}

qint64 WriteAheadLog::size() const
{
    return QFileInfo(m_databasePath + "-wal").size();
}

void WriteAheadLog::checkpoint() const
{
    Connection guard(Connection::addressOf(m_databasePath, "mode=rw"));
    const Transaction writeLock(guard, Access::Write);
    m_sql.run("PRAGMA wal_checkpoint(PASSIVE)");
}

} // namespace recre::storage
