#include "core/storage/Folder.h"

#include "core/play/Refusal.h"
#include "core/storage/Connection.h"
#include "core/storage/DatabaseFile.h"
#include "core/storage/Schema.h"

#include <QDeadlineTimer>
#include <QThread>

namespace recre::storage {
namespace {

Refusal refusalFor(const Failure& failure, Access access)
{
    if (failure.kind() == Failure::Kind::Newer)
        return Refusal(Folder::tr("ces données viennent d’une version plus récente de Récré"));
    if (failure.suggestsDamage())
        return Refusal(Folder::tr("ces données sont abîmées ; ouvrez Récré, qui récupérera ce qui peut l’être"));
    if (access == Access::Read)
        return Refusal(
            Folder::tr("ces données sont bloquées par un autre programme, ou vous n’avez pas le droit de les lire"));
    return Refusal(
        failure.kind() == Failure::Kind::Locked
            ? Folder::tr("un autre programme bloque les données de Récré ; réessayez dans un instant")
            : Folder::tr("le disque est plein, ou vous n’avez pas le droit d’écrire dans le dossier des données"));
}

} // namespace

bool Folder::hasDatabase(const QString& folder)
{
    return DatabaseFile(folder).exists();
}

void Folder::requireDatabase(const QString& folder)
{
    if (!hasDatabase(folder))
        throw Refusal(tr("ce dossier ne contient pas de fichier « recre.sqlite »"));
}

void Folder::tryOut(const QString& folder, const Work& work)
{
    try {
        const auto sql = hasDatabase(folder) ? DatabaseFile(folder).copyToMemory(DatabaseFile::OnLock::Wait)
                                             : std::make_unique<Connection>(":memory:");
        migrate(*sql);
        const Transaction transaction(*sql, Access::Write);
        work(*sql);
    } catch (const Failure& failure) {
        throw refusalFor(failure, Access::Read);
    }
}

void Folder::change(const QString& folder, const Work& work)
{
    const QDeadlineTimer patience(std::chrono::seconds(3));
    for (;; QThread::msleep(1)) {
        try {
            const auto sql = DatabaseFile(folder).open();
            sql->run("PRAGMA foreign_keys = ON");
            Transaction transaction(*sql, Access::Write);
            work(*sql);
            transaction.commit();
            return;
        } catch (const Failure& failure) {
            if (failure.kind() != Failure::Kind::Locked || patience.hasExpired())
                throw refusalFor(failure, Access::Write);
        }
    }
}

} // namespace recre::storage
