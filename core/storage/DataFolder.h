#pragma once

#include "core/storage/DatabaseFile.h"

namespace recre::storage {

/// Runs a task that only reads a database: a window's own, with its waiting writes, or that of a folder. The task may
/// run twice.
using Reader = std::function<void(const Task&)>;

/// The database of a data folder, for the command line and for imports. Windows may be using it. Unlike Storage, it
/// keeps nothing for later: a failure is thrown as a UserError.
class DataFolder {
    Q_DECLARE_TR_FUNCTIONS(DataFolder)

public:
    explicit DataFolder(const QString& path) : m_file(path) {}

    bool hasDatabase() const { return m_file.exists(); }
    void requireDatabase() const;

    /// Leaves the folder as it is, and takes in the finished games that wait beside the database. Without a database,
    /// it reads an empty one.
    Reader reader() const;
    /// In one transaction. The database is created or migrated if need be.
    void write(const Task& task);

private:
    DatabaseFile m_file;
    std::unique_ptr<Connection> m_sql;
};

} // namespace recre::storage
