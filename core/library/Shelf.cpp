#include "core/library/Shelf.h"

#include "core/play/Files.h"
#include "core/play/Refusal.h"

#include <QCryptographicHash>
#include <QUuid>

namespace recre {
namespace {

QByteArray stampOf(const QByteArray& contents)
{
    return QCryptographicHash::hash(contents, QCryptographicHash::Sha1).toHex();
}

} // namespace

QString Shelf::pathOf(const QString& id) const
{
    return m_folder.filePath(QFileInfo(id).fileName());
}

QStringList Shelf::ids(const QString& pattern, QDir::SortFlag order) const
{
    // A QDir keeps its listing.
    return QDir(m_folder.path()).entryList({pattern}, QDir::Files, order);
}

Shelf::Item Shelf::read(const QString& id) const
{
    const QByteArray contents = Files::read(pathOf(id), m_maxMegabytes);
    return {{id, stampOf(contents)}, contents};
}

bool Shelf::isStale(const Ticket& ticket) const
{
    return QFileInfo(pathOf(ticket.id)).isFile() && read(ticket.id).ticket != ticket;
}

Ticket Shelf::save(const Ticket& ticket, const QByteArray& contents) const
{
    const auto guarded = guard();
    const QString id = ticket.id.isEmpty() || isStale(ticket) ? newId() : ticket.id;
    write(id, contents);
    return {id, stampOf(contents)};
}

void Shelf::remove(const Ticket& ticket, QDate today) const
{
    const auto guarded = guard();
    if (isStale(ticket))
        throw Refusal(tr("une autre fenêtre vient d’y enregistrer des changements, et rien n’a été supprimé"));
    if (!QFileInfo(pathOf(ticket.id)).isFile())
        return;
    // The name holds the day, which copying the data folder would not keep as a file's date.
    const QString key = today.toString(Qt::ISODate) + '_' + newId({}).first(8) + '_' + ticket.id;
    if (!m_folder.mkpath(trash().m_folder.absolutePath()) || !QFile::rename(pathOf(ticket.id), trash().pathOf(key)))
        throw Refusal(tr("vous n’avez pas le droit de supprimer ce fichier"));
}

std::vector<Shelf::Trashed> Shelf::trashed() const
{
    std::vector<Trashed> files;
    for (const QString& key : trash().ids("*_*_*.json")) {
        if (const QDate day = QDate::fromString(key.section('_', 0, 0), Qt::ISODate); day.isValid())
            files.push_back({key, key.section('_', 2), day});
    }
    return files;
}

QString Shelf::bringBack(const Trashed& file) const
{
    const auto guarded = guard();
    if (!QFile::exists(trash().pathOf(file.key)))
        throw Refusal(tr("ce fichier n’est plus dans la corbeille"));
    QString id = QFile::exists(pathOf(file.id)) ? newId() : file.id;
    if (!QFile::rename(trash().pathOf(file.key), pathOf(id)))
        throw Refusal(tr("vous n’avez pas le droit d’écrire à cet endroit"));
    return id;
}

void Shelf::erase(const Trashed& file) const
{
    const auto guarded = guard();
    if (QFile stored(trash().pathOf(file.key)); stored.exists() && !stored.remove())
        throw Refusal(tr("vous n’avez pas le droit de supprimer ce fichier"));
}

void Shelf::write(const QString& id, const QByteArray& contents) const
{
    if (!m_folder.mkpath(m_folder.absolutePath()))
        throw Refusal(tr("le dossier « %1 » n’a pas pu être créé").arg(QDir::toNativeSeparators(m_folder.path())));
    Files::write(pathOf(id), contents);
}

std::unique_ptr<QLockFile> Shelf::claim(const QString& name, int waitMilliseconds) const
{
    m_folder.mkpath(m_folder.absolutePath());
    auto lock = std::make_unique<QLockFile>(pathOf(name + ".lock"));
    // The system's own lock protects a living holder, even one on another computer, however old its claim.
    lock->setStaleLockTime(1000);
    // In a folder that cannot be written, nobody can do harm.
    const bool isTaken = !lock->tryLock(waitMilliseconds) && lock->error() == QLockFile::LockFailedError;
    return isTaken ? nullptr : std::move(lock);
}

std::unique_ptr<QLockFile> Shelf::guard() const
{
    auto lock = claim("shelf", 1500);
    if (!lock)
        throw Refusal(tr("une autre fenêtre est en train de modifier ces fichiers ; réessayez dans un instant"));
    return lock;
}

QString Shelf::newId(const QString& suffix)
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces) + suffix;
}

} // namespace recre
