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
            const Remedy remedy = failure.kind() == Failure::Kind::Locked ? Remedy::Wait : recover(failure);
            if (remedy != Remedy::TryAgain)
                return remedy == Remedy::Wait ? Outcome::Locked : Outcome::Over;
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
            recover(failure);
    }
}

void Database::giveUpWaiting()
{
    leaveDisk(Failure::Kind::Locked);
}

void Database::open()
{
    if (m_place == Place::Disk && m_sql && m_file.isSetAside()) {
        tellSetAside({});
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

Database::Remedy Database::recover(const Failure& failure)
{
    if (failure.suggestsDamage() && m_place == Place::Disk && (m_file.isSetAside() || m_file.isDamaged()))
        return salvage();
    if (failure.suggestsDamage() && m_isReady) {
        tellOnce(
            tr("Une lecture ou un enregistrement a échoué (%1). Vos données ont été vérifiées : elles sont intactes.")
                .arg(failure.what()));
        return Remedy::GiveUp;
    }
    leaveDisk(failure.kind());
    return Remedy::TryAgain;
}

Database::Remedy Database::salvage()
{
    m_isReady = false;
    try {
        // Once only: a disk that spoils every new file must not be filled with them.
        if (m_hasSalvaged)
            throw Failure(Failure::Kind::Damaged, "damaged again");
        tellSetAside(m_file.salvage(std::move(m_sql), m_profiles));
        m_hasSalvaged = true;
    } catch (const Failure& failure) {
        if (failure.kind() == Failure::Kind::Locked)
            return Remedy::Wait;
        leaveDisk(Failure::Kind::Damaged);
    }
    return Remedy::TryAgain;
}

void Database::leaveDisk(Failure::Kind kind)
{
    m_isReady = false;
    if (m_place == Place::Memory) {
        m_place = Place::Nowhere;
        return;
    }
    m_place = Place::Memory;
    m_sql.reset();
    try {
        if (kind != Failure::Kind::Newer)
            m_sql = m_file.copyToMemory(DatabaseFile::OnLock::ReadPast);
    } catch (const Failure&) {
        // Play goes on with an empty one.
    }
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
    case Failure::Kind::Rejected:
    case Failure::Kind::NotMigrated:
        return tr("Les données du dossier « %1 » n’ont pas pu être mises à jour : elles restent intactes.");
    case Failure::Kind::Unwritable:
        break;
    }
    return tr("Récré ne peut pas écrire dans le dossier « %1 ».");
}

void Database::tellSetAside(const QString& report)
{
    const QString news =
        tr("Le fichier des parties et des records était abîmé : il a été mis de côté sous le nom « %1 ».")
            .arg(QDir::toNativeSeparators(m_file.asidePath()));
    tellOnce((news + ' ' + report).trimmed());
}

void Database::tellOnce(const QString& message)
{
    if (m_told.contains(message))
        return;
    m_told.insert(message);
    m_teller(message);
}

} // namespace recre::storage
