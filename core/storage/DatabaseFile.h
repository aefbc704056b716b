#pragma once

#include "core/storage/Connection.h"

#include <memory>

namespace recre::storage {

/// The database as files in a folder: opening it, setting it aside, and reading it when it cannot be written.
class DatabaseFile {
public:
    explicit DatabaseFile(const QString& folder);

    const QString& folder() const { return m_folder; }
    /// Where the file last opened goes if it is damaged: a name that was free at the time.
    const QString& asidePath() const { return m_asidePath; }

    /// Creates it if need be. Nothing is written to a file that is newer, or whose header is damaged.
    std::unique_ptr<Connection> open();

    /// Whether the file last opened has been set aside since, by any window.
    bool isSetAside() const;
    /// Closes the connection, if there is one. False if the files cannot be moved.
    bool setAside(std::unique_ptr<Connection> connection) const;

    /// A database in memory with the same contents. Null if the file cannot be read.
    std::unique_ptr<Connection> copyToMemory() const;

private:
    QString freeAsidePath() const;
    void inspectLog() const;
    bool moveAside() const;

    QString m_folder;
    QString m_path;
    QString m_asidePath;
};

} // namespace recre::storage
