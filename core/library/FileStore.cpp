#include "core/library/FileStore.h"

#include "core/play/Files.h"
#include "core/play/UserError.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUuid>

namespace recre {
namespace {

/// A file's name in the trash. The day goes in the name, as copying the data folder would not preserve a file's date.
QString trashKey(const QString& id, QDate today)
{
    return today.toString(Qt::ISODate) + '_' + FileStore::newId({}).first(8) + '_' + id;
}

QByteArray stampOf(const QByteArray& contents)
{
    return QCryptographicHash::hash(contents, QCryptographicHash::Sha1).toHex();
}

} // namespace

QString FileStore::pathOf(const QString& id) const
{
    return m_folder.filePath(QFileInfo(id).fileName());
}

QStringList FileStore::ids(const QString& pattern, QDir::SortFlag order) const
{
    // A new QDir each time, as a QDir caches its listing.
    return QDir(m_folder.path()).entryList({pattern}, QDir::Files, order);
}

FileStore::Item FileStore::read(const QString& id) const
{
    const QByteArray contents = Files::read(pathOf(id), m_maxMegabytes);
    return {{id, stampOf(contents)}, contents};
}

bool FileStore::isStale(const FileVersion& fileVersion) const
{
    return QFileInfo(pathOf(fileVersion.id)).isFile() && read(fileVersion.id).fileVersion != fileVersion;
}

FileVersion FileStore::save(const FileVersion& fileVersion, const QByteArray& contents) const
{
    const auto guarded = lockFolder();
    const QString id = fileVersion.id.isEmpty() || isStale(fileVersion)
                           ? nameFor(QUuid::createUuid().toString(QUuid::Id128))
                           : fileVersion.id;
    write(id, contents);
    return {id, stampOf(contents)};
}

void FileStore::remove(const FileVersion& fileVersion, QDate today) const
{
    const auto guarded = lockFolder();
    if (isStale(fileVersion))
        throw UserError(tr("une autre fenêtre vient d’y enregistrer des changements, et rien n’a été supprimé"));
    if (!QFileInfo(pathOf(fileVersion.id)).isFile())
        return;
    const QString key = trashKey(fileVersion.id, today);
    if (!m_folder.mkpath(trash().m_folder.absolutePath()) ||
        !QFile::rename(pathOf(fileVersion.id), trash().pathOf(key)))
        throw UserError(tr("vous n’avez pas le droit de supprimer ce fichier"));
}

void FileStore::addToTrash(const QByteArray& contents, QDate today) const
{
    trash().write(trashKey(newId(), today), contents);
}

std::vector<FileStore::Trashed> FileStore::trashed() const
{
    std::vector<Trashed> files;
    for (const QString& key : trash().ids("*_*_*.json")) {
        if (const QDate day = QDate::fromString(key.section('_', 0, 0), Qt::ISODate); day.isValid())
            files.push_back({key, key.section('_', 2), day});
    }
    return files;
}

QString FileStore::restore(const Trashed& file) const
{
    const auto guarded = lockFolder();
    if (!QFile::exists(trash().pathOf(file.key)))
        throw UserError(tr("ce fichier n’est plus dans la corbeille"));
    QString id = QFile::exists(pathOf(file.id)) ? newId() : file.id;
    if (!QFile::rename(trash().pathOf(file.key), pathOf(id)))
        throw UserError(tr("vous n’avez pas le droit d’écrire à cet endroit"));
    return id;
}

void FileStore::erase(const Trashed& file) const
{
    const auto guarded = lockFolder();
    if (QFile stored(trash().pathOf(file.key)); stored.exists() && !stored.remove())
        throw UserError(tr("vous n’avez pas le droit de supprimer ce fichier"));
}

void FileStore::write(const QString& id, const QByteArray& contents) const
{
    if (!m_folder.mkpath(m_folder.absolutePath()))
        throw UserError(tr("le dossier « %1 » n’a pas pu être créé").arg(QDir::toNativeSeparators(m_folder.path())));
    Files::write(pathOf(id), contents);
}

std::unique_ptr<QLockFile> FileStore::tryLock(const QString& name, int waitMilliseconds) const
{
    m_folder.mkpath(m_folder.absolutePath());
    auto lock = std::make_unique<QLockFile>(pathOf(name + ".lock"));
    // The system's file lock protects a running owner, even on another computer, however old the lock is.
    lock->setStaleLockTime(1000);
    // Other errors count as success: a folder that cannot be written needs no lock.
    const bool isTaken = !lock->tryLock(waitMilliseconds) && lock->error() == QLockFile::LockFailedError;
    return isTaken ? nullptr : std::move(lock);
}

std::unique_ptr<QLockFile> FileStore::lockFolder() const
{
    auto lock = tryLock("shelf", 1500);
    if (!lock)
        throw UserError(tr("une autre fenêtre est en train de modifier ces fichiers ; réessayez dans un instant"));
    return lock;
}

QString FileStore::identityIn(const QString& name)
{
    static const QRegularExpression form(R"(\Aid-([0-9a-f]{32})\.json\z)");
    return form.match(name).captured(1);
}

QString FileStore::newId(const QString& suffix)
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces) + suffix;
}

} // namespace recre
