#pragma once

#include "core/database/Connection.h"
#include "core/play/Progress.h"
#include "core/storage/Journal.h"
#include "core/storage/Results.h"

#include <memory>

namespace recre::storage {

/// The database as files in a data folder: opens it, upgrades it, replaces it when it is damaged, and reads it when it
/// cannot be written. Every function may throw a Failure.
class DatabaseFile {
public:
    /// Reading past another process's lock may catch a write half done.
    enum class OnLock : std::uint8_t { Wait, ReadPast };

    explicit DatabaseFile(const QString& folder);

    const QString& folder() const { return m_folder; }
    const QString& path() const { return m_path; }
    bool exists() const;
    /// Where the file last opened goes if it is damaged: a name that was free at the time.
    const QString& asidePath() const { return m_asidePath; }

    /// Creates the file if need be, or keeps a copy of it and migrates it. Nothing is written to a file that is newer,
    /// or whose header is damaged. The journal is by default the one that suits the folder. A file never goes back to
    /// a write-ahead log, as another computer may be using it over the network.
    std::unique_ptr<Connection> open(const Progress& upgrading = {}, std::optional<Journal> journal = {});
    /// Leaves the file as it is: an older one is migrated in memory.
    std::unique_ptr<Connection> openReadOnly() const;
    /// A database in memory with the same contents, at the present version.
    std::unique_ptr<Connection> copyToMemory(OnLock onLock) const;

    /// The same failure with its real cause. SQLite reports a quota as an I/O error, and a disk too full for a new file
    /// as a file that it cannot open.
    Failure diagnose(const Failure& failure) const;

    /// Whether the file last opened has been set aside since, by any window.
    bool isSetAside() const;
    bool isDamaged() const;
    /// Sets the file aside, closes the connection if there is one, and puts what can be read in its place. Returns a
    /// sentence on what was lost, which is empty if another window has done the work.
    QString salvage(std::unique_ptr<Connection> connection, const std::vector<Profile>& known) const;

    /// The paths of the copies made before a migration, and of the files set aside as damaged.
    QStringList oldCopies() const;
    void removeOldCopies() const;

private:
    using Opener = std::function<std::unique_ptr<Connection>(const QString& address)>;

    QString lockPath() const { return m_path + ".lock"; }
    QString freeAsidePath() const;
    bool hasOrphanLog() const;
    void inspectLog() const;
    std::unique_ptr<Connection> openWithoutWriting(OnLock onLock, const Opener& opener) const;
    void upgrade(Connection& sql, const Progress& progress) const;
    bool moveAside() const;

    QString m_folder;
    QString m_path;
    QString m_asidePath;
};

} // namespace recre::storage
