#include "core/storage/Database.h"

#include "core/play/Refusal.h"
#include "core/storage/Profiles.h"
#include "core/storage/Schema.h"

#include <QDir>

namespace recre::storage {

Database::Database(const QString& folder, Teller teller) : m_file(folder), m_teller(std::move(teller)) {}

Database::Outcome Database::run(Access access, const Task& task)
{
    // Each recovery uses up a way out, so this ends.
    while (m_place != Place::Nowhere) {
        try {
            open();
            transact(access, task);
            break;
        } catch (const Refusal& refusal) {
            tellOnce(refusal.sentence());
            break;
        } catch (const Failure& failure) {
            if (failure.kind() == Failure::Kind::Locked)
                return Outcome::Locked;
            recover(failure.kind());
        }
    }
    return Outcome::Over;
}

void Database::sync()
{
    try {
        if (m_place == Place::Disk && m_isReady)
            m_sql->run("PRAGMA wal_checkpoint(PASSIVE)");
    } catch (const Failure& failure) {
        if (failure.kind() != Failure::Kind::Locked)
            recover(failure.kind());
    }
}

void Database::giveUpWaiting()
{
    recover(Failure::Kind::Locked);
}

void Database::open()
{
    if (m_place == Place::Disk && m_sql && m_file.isSetAside()) {
        tellSetAside();
        m_sql.reset();
    }
    if (!m_sql) {
        m_isReady = false;
        m_sql = m_place == Place::Disk ? m_file.open() : std::make_unique<Connection>(":memory:");
    }
    if (m_isReady)
        return;
    migrate(*m_sql);
    m_sql->run("PRAGMA foreign_keys = ON");
    if (profiles::all(*m_sql).empty())
        transact(Access::Write, [this](Connection& sql) { profiles::populate(sql, m_profiles); });
    // With a log, this can lose the last moments to a power cut but not damage the file, and a commit does not wait.
    m_sql->run("PRAGMA synchronous = NORMAL");
    m_isReady = true;
}

void Database::transact(Access access, const Task& task)
{
    Transaction transaction(*m_sql, access);
    // A newer release, in another window, may have migrated the file.
    versionOf(*m_sql);
    task(*m_sql);
    m_profiles = profiles::all(*m_sql);
    transaction.commit();
}

void Database::recover(Failure::Kind kind)
{
    m_isReady = false;
    if (m_place == Place::Memory) {
        m_place = Place::Nowhere;
        return;
    }
    // Once only: a disk that spoils every new file must not be filled with them.
    if (kind == Failure::Kind::Damaged && !std::exchange(m_hasSetAside, true) && m_file.setAside(std::move(m_sql)))
        tellSetAside();
    else
        leaveDisk(kind);
}

void Database::leaveDisk(Failure::Kind kind)
{
    m_place = Place::Memory;
    m_sql.reset();
    if (kind != Failure::Kind::Newer)
        m_sql = m_file.copyToMemory();
    tellOnce(tr("%1 Vous pouvez jouer, mais rien ne sera enregistré avant le prochain lancement de Récré.")
                 .arg(explanation(kind).arg(QDir::toNativeSeparators(m_file.folder()))));
}

QString Database::explanation(Failure::Kind kind)
{
    switch (kind) {
    case Failure::Kind::Locked:
        return tr("Un autre programme bloque les données du dossier « %1 ».");
    case Failure::Kind::DiskFull:
        return tr("L’écriture dans le dossier « %1 » a échoué : le disque est peut-être plein.");
    case Failure::Kind::Damaged:
        return tr("Les données du dossier « %1 » sont abîmées.");
    case Failure::Kind::Newer:
        return tr(
            "Les données du dossier « %1 » viennent d’une version plus récente de Récré : elles restent intactes.");
    case Failure::Kind::NotMigrated:
        return tr("Les données du dossier « %1 » n’ont pas pu être mises à jour : elles restent intactes.");
    case Failure::Kind::Unwritable:
        break;
    }
    return tr("Récré ne peut pas écrire dans le dossier « %1 ».");
}

void Database::tellSetAside()
{
    tellOnce(
        tr("Le fichier des parties et des records était abîmé : il a été mis de côté sous le nom « %1 », et Récré en commence un nouveau.")
            .arg(QDir::toNativeSeparators(m_file.asidePath())));
}

void Database::tellOnce(const QString& message)
{
    if (m_told.contains(message))
        return;
    m_told.insert(message);
    m_teller(message);
}

} // namespace recre::storage
