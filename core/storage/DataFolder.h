#pragma once

#include "core/storage/DatabaseFile.h"

namespace recre::storage {

/// A function that runs a read-only Task on a database. Storage::reader() and DataFolder::reader() each return a
/// DatabaseReader. The task may run twice.
using DatabaseReader = std::function<void(const Task&)>;

/// Synchronous access to a data folder's database, for the command line and imports, even while windows are using it.
/// Unlike Storage, DataFolder queues no write: a failure is thrown as a UserError.
class DataFolder {
    Q_DECLARE_TR_FUNCTIONS(DataFolder)

public:
    explicit DataFolder(const QString& path) : m_file(path) {}

    bool hasDatabase() const { return m_file.exists(); }
    void requireDatabase() const;

    /// A DatabaseReader that changes no file. It also sees the finished games in `unsaved-*.json` backup files, and
    /// reads an empty database if the folder has none.
    DatabaseReader reader() const;
    /// Runs the task in one transaction, after creating or migrating the database if needed.
    void write(const Task& task);

private:
    DatabaseFile m_file;
    std::unique_ptr<Connection> m_sql;
};

} // namespace recre::storage
