#pragma once

#include "core/storage/Connection.h"
#include "core/storage/Journal.h"
#include "core/storage/Results.h"

#include <memory>

namespace recre::storage {

/// The database as files in a folder: opening it, upgrading it, replacing it when it is damaged, and reading it when it
/// cannot be written. Failures are thrown.
class DatabaseFile {
public:
    explicit DatabaseFile(const QString& folder);

    const QString& folder() const { return m_folder; }
    bool exists() const;
    /// Where the file last opened goes if it is damaged: a name that was free at the time.
    const QString& asidePath() const { return m_asidePath; }

    /// Creates it if need be, or keeps a copy of it and migrates it. Nothing is written to a file that is newer, or
    /// whose header is damaged. The journal is by default the one that suits the folder. A file never goes back to a
    /// log, as another computer may be using it over the network.
    std::unique_ptr<Connection> open(std::optional<Journal> journal = {});

    /// Whether the file last opened has been set aside since, by any window.
    bool isSetAside() const;
    bool isDamaged() const;
    /// Sets the file aside, closes the connection if there is one, and puts what can be read in its place. Returns a
    /// sentence on what was lost, which is empty if another window has done the work.
    QString salvage(std::unique_ptr<Connection> connection, const std::vector<Profile>& known) const;

    /// Reading past another process's lock may catch a write half done.
    enum class OnLock : std::uint8_t { Wait, ReadPast };
    /// A database in memory with the same contents, at the present version.
    std::unique_ptr<Connection> copyToMemory(OnLock onLock) const;

private:
    QString lockPath() const { return m_path + ".lock"; }
    QString freeAsidePath() const;
    bool hasOrphanLog() const;
    void inspectLog() const;
    void upgrade(Connection& sql) const;
    bool moveAside() const;

    QString m_folder;
    QString m_path;
    QString m_asidePath;
};

} // namespace recre::storage
