#pragma once

#include "core/database/Connection.h"
#include "core/play/Progress.h"
#include "core/storage/JournalMode.h"
#include "core/storage/Results.h"

#include <memory>

namespace recre::storage {

/// Manages `recre.sqlite` and its related files for Database and DataFolder: opens and migrates the database, replaces
/// it when damaged, and reads it when it cannot be written. Every function may throw a DatabaseError.
class DatabaseFile {
public:
    /// What to do about another process's lock. ReadPast ignores the lock, and may see a half-finished write.
    enum class OnLock : std::uint8_t { Wait, ReadPast };

    explicit DatabaseFile(const QString& folder);

    const QString& folder() const { return m_folder; }
    const QString& path() const { return m_path; }
    bool exists() const;
    /// The path to which the last opened file is moved if damaged. open() chooses a name that is unused.
    const QString& asidePath() const { return m_asidePath; }

    /// Opens the file for writing: creates it if missing, or backs it up and migrates it if old. A file from a newer
    /// release or with a damaged header is not written to. `journal` defaults to journalOf() the folder. A file never
    /// returns to a write-ahead log, as another computer may be using it over the network.
    std::unique_ptr<Connection> open(const Progress& upgrading = {}, std::optional<JournalMode> journal = {});
    /// Opens the file without changing it. A file with an older schema is copied and migrated in memory.
    std::unique_ptr<Connection> openReadOnly() const;
    /// Returns an in-memory copy of the database, migrated to the current schema.
    std::unique_ptr<Connection> copyToMemory(OnLock onLock) const;

    /// Returns `failure` with its real cause. SQLite reports an exceeded quota as an I/O error, and a disk too full for
    /// a new file as a file that cannot be opened.
    DatabaseError diagnose(const DatabaseError& failure) const;

    /// Whether any window has moved the last opened file to asidePath() since it was opened.
    bool isSetAside() const;
    bool isDamaged() const;
    /// Moves the damaged file to asidePath(), closes `connection` if any, and writes the readable data to a new file.
    /// Returns a sentence on what was lost, or an empty string if another window has already salvaged the file.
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
