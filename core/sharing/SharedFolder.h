#pragma once

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

namespace recre::sharing {

/// One file of the shared folder: a cartable named `COMPUTER_KIND_TAG.cartable`. A file is never changed, only deleted.
struct SharedFile {
    /// In the order in which files are read.
    enum class Kind : std::uint8_t { Players, Library, Results };

    /// The name of the computer that wrote the file, then `_` and eight random digits.
    QString computer;
    Kind kind = Kind::Players;
    /// Sixteen hexadecimal digits: random for results, and otherwise a hash of the state that the file holds.
    QString tag;
    qint64 size = 0;
    QDateTime modified;

    QString name() const;
    /// Differs if the file was cut, or was still being copied when it was read.
    QString stamp() const { return QString("%1 %2").arg(size).arg(modified.toSecsSinceEpoch()); }
    static std::optional<SharedFile> fromName(const QString& name);
};

/// The files that computers leave for each other, in `recre-partage/` inside the folder that an adult chose. Failures
/// are thrown as a UserError.
class SharedFolder {
    Q_DECLARE_TR_FUNCTIONS(SharedFolder)

public:
    explicit SharedFolder(const QString& chosenPath);

    /// Creates `recre-partage/`. Only an explicit choice may do so: the mount point of an unplugged key is an empty
    /// folder too.
    void prepare() const;
    /// In the order of their kinds.
    std::vector<SharedFile> list() const;
    QString pathOf(const SharedFile& file) const { return m_files.filePath(file.name()); }
    /// Returns the file with its size and date.
    SharedFile write(SharedFile file, const QByteArray& contents) const;
    void remove(const SharedFile& file) const;

private:
    QString m_chosenPath;
    QDir m_files;
};

} // namespace recre::sharing
