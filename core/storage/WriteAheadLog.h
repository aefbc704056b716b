#pragma once

#include "core/database/Connection.h"

namespace recre::storage {

/// The `-wal` file of a database, and the only code that checkpoints it.
///
/// SQLite before 3.51.3 can corrupt a database if one connection commits just as another starts a checkpoint: its
/// "WAL-reset bug". So automatic checkpoints are off, and each one is made while a second connection holds the write
/// lock. SQLite's own FULL and TRUNCATE modes would not do, as they go on without that lock when it is taken. The
/// checkpoint of the last connection to close is safe, since it locks the whole file.
class WriteAheadLog {
public:
    /// `sql` is open on `databasePath`, and in no transaction.
    WriteAheadLog(Connection& sql, QString databasePath) : m_sql(sql), m_databasePath(std::move(databasePath)) {}

    /// Turns off automatic checkpoints. Call it on every connection that may write.
    static void configure(Connection& sql);

    /// Copies the log into the database if the log is larger than `bytes`. A failure is ignored, and the log is kept.
    void checkpointIfOver(qint64 bytes) const;
    /// Removes all old pages from the log. Throws a DatabaseError, for instance while another connection still reads
    /// the log.
    void clear() const;

private:
    qint64 size() const;
    void checkpoint() const;

    Connection& m_sql;
    QString m_databasePath;
};

} // namespace recre::storage
