#pragma once

#include <QCoreApplication>
#include <QDate>
#include <QDir>
#include <QLockFile>

#include <memory>
#include <vector>

namespace recre {

/// Identifies a file of a FileStore, and its contents when it was read. Empty for something never saved.
struct FileVersion {
    /// The name of the file.
    QString id;
    /// A hash of the file's contents.
    QByteArray stamp;

    friend bool operator==(const FileVersion&, const FileVersion&) = default;
};

/// A folder of the player's own files, such as levels or decks, which several windows may share. A window with a stale
/// FileVersion overwrites and deletes nothing. Failures are thrown as a UserError.
class FileStore {
    Q_DECLARE_TR_FUNCTIONS(FileStore)

public:
    struct Item {
        FileVersion fileVersion;
        QByteArray contents;
    };

    /// A file in the trash.
    struct Trashed {
        /// The file's id in trash().
        QString key;
        /// The file's id before it was removed.
        QString id;
        QDate day;
    };

    /// The folder is created when something is first saved.
    FileStore(const QString& folder, int maxMegabytes) : m_folder(folder), m_maxMegabytes(maxMegabytes) {}

    QString pathOf(const QString& id) const;
    QStringList ids(const QString& pattern = "*.json", QDir::SortFlag order = QDir::Name) const;
    Item read(const QString& id) const;

    /// Whether another window has changed the file since `fileVersion` was read.
    bool isStale(const FileVersion& fileVersion) const;
    /// Overwrites the file, or creates a new one if `fileVersion` is empty or stale.
    FileVersion save(const FileVersion& fileVersion, const QByteArray& contents) const;
    /// Moves the file to the trash.
    void remove(const FileVersion& fileVersion, QDate today = QDate::currentDate()) const;
    /// Writes without a staleness check, for a file that only one window uses.
    void write(const QString& id, const QByteArray& contents) const;

    /// Puts new contents straight in the trash.
    void addToTrash(const QByteArray& contents, QDate today) const;
    FileStore trash() const { return {m_folder.filePath("trash"), m_maxMegabytes}; }
    std::vector<Trashed> trashed() const;
    /// Restores a file from the trash and returns its id, which is a new one if the old id is taken.
    QString restore(const Trashed& file) const;
    void erase(const Trashed& file) const;

    /// Takes the lock `name`, until the result is destroyed or the process dies. Null if it is already taken.
    std::unique_ptr<QLockFile> tryLock(const QString& name, int waitMilliseconds = 0) const;
    /// Locks the whole folder against changes by other windows. Throws if one is stuck in the middle of a change.
    std::unique_ptr<QLockFile> lockFolder() const;

    /// The name that Récré gives to a file: `id-`, then its identity of 32 hexadecimal digits. identityIn() is the
    /// reverse,
    /// and is empty for any other name, such as those of release 1.1.
    static QString nameFor(const QString& identity) { return "id-" + identity + ".json"; }
    static QString identityIn(const QString& name);
    static QString newId(const QString& suffix = ".json");

private:
    QDir m_folder;
    int m_maxMegabytes;
};

} // namespace recre
