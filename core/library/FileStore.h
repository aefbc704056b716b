#pragma once

#include <QCoreApplication>
#include <QDate>
#include <QDir>
#include <QLockFile>

#include <memory>
#include <vector>

namespace recre {

/// Names a file on a shelf as it was when it was read. Empty for something that was never saved.
struct FileVersion {
    /// The name of the file.
    QString id;
    /// A hash of its contents.
    QByteArray stamp;

    friend bool operator==(const FileVersion&, const FileVersion&) = default;
};

/// A folder of the player's own files, such as levels or decks, which several windows may share. A window that holds a
/// stale ticket replaces and deletes nothing. Failures are thrown as a UserError.
class FileStore {
    Q_DECLARE_TR_FUNCTIONS(FileStore)

public:
    struct Item {
        FileVersion fileVersion;
        QByteArray contents;
    };

    /// A file that was removed.
    struct Trashed {
        /// Its id in trash().
        QString key;
        /// The one that it had.
        QString id;
        QDate day;
    };

    /// The folder is created when something is first saved.
    FileStore(const QString& folder, int maxMegabytes) : m_folder(folder), m_maxMegabytes(maxMegabytes) {}

    QString pathOf(const QString& id) const;
    QStringList ids(const QString& pattern = "*.json", QDir::SortFlag order = QDir::Name) const;
    Item read(const QString& id) const;

    /// Whether another window has saved something else there since.
    bool isStale(const FileVersion& fileVersion) const;
    /// In place of the ticket's file, or as a new one if the ticket is empty or stale.
    FileVersion save(const FileVersion& fileVersion, const QByteArray& contents) const;
    /// To the trash.
    void remove(const FileVersion& fileVersion, QDate today = QDate::currentDate()) const;
    /// With no check, for a file that is one window's alone.
    void write(const QString& id, const QByteArray& contents) const;

    FileStore trash() const { return {m_folder.filePath("trash"), m_maxMegabytes}; }
    std::vector<Trashed> trashed() const;
    /// Returns its id, which is a new one if another file has taken its own.
    QString bringBack(const Trashed& file) const;
    void erase(const Trashed& file) const;

    /// Marks something as in use, until the result is destroyed or the process dies. Null if it already is.
    std::unique_ptr<QLockFile> claim(const QString& name, int waitMilliseconds = 0) const;
    /// Keeps other windows from changing the shelf meanwhile. Throws if one of them is stuck in the middle of a change.
    std::unique_ptr<QLockFile> guard() const;

    static QString newId(const QString& suffix = ".json");

private:
    QDir m_folder;
    int m_maxMegabytes;
};

} // namespace recre
