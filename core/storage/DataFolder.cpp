#include "core/storage/DataFolder.h"

#include "core/database/Schema.h"
#include "core/games/SavedGame.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "core/storage/ResultRepository.h"
#include "core/storage/Upgrade.h"
#include "core/storage/WriteAheadLog.h"

#include <QDeadlineTimer>
#include <QThread>

namespace recre::storage {
namespace {

constexpr std::chrono::milliseconds lockPatience{3000};

UserError errorFor(const DatabaseError& failure, Access access)
{
    return UserError(failure.suggestsDamage()
                         ? DataFolder::tr("ces données sont abîmées ; ouvrez Récré, qui récupérera ce qui peut l’être")
                         : failure.cause(access));
}

void waitForLocks(Connection& sql)
{
    sql.run(QString("PRAGMA busy_timeout = %1").arg(lockPatience.count()));
}

std::unique_ptr<Connection> openForReading(const DatabaseFile& file)
{
    const QStringList backups = ResultRepository::backupsIn(file.folder());
    auto sql = !file.exists()      ? std::make_unique<Connection>(":memory:")
               : backups.isEmpty() ? file.openReadOnly()
                                   : file.copyToMemory(DatabaseFile::OnLock::Wait);
    waitForLocks(*sql);
    upgradeSchema(*sql);
    for (const QString& path : backups) {
        sql->run("PRAGMA foreign_keys = ON");
        try {
            ResultRepository::addBackup(*sql, Files::read(path, SavedGame::maxMegabytes));
        } catch (const UserError&) {
            // Either a window has just stored the game and removed its backup, or a window will report the damage.
        }
    }
    return sql;
}

std::unique_ptr<Connection> openForWriting(DatabaseFile& file)
{
    for (const QDeadlineTimer deadline(lockPatience);; QThread::msleep(1)) {
        try {
            auto sql = file.open();
            waitForLocks(*sql);
            sql->run("PRAGMA foreign_keys = ON");
            // A cache of 32 MiB holds the indexes of 100,000 results.
            sql->run("PRAGMA cache_size = -32768");
            return sql;
        } catch (const DatabaseError& failure) {
            if (failure.kind() != DatabaseError::Kind::Locked || deadline.hasExpired())
                throw;
        }
    }
}

} // namespace

void DataFolder::requireDatabase() const
{
    if (!hasDatabase())
        throw UserError(tr("ce dossier ne contient pas de fichier « recre.sqlite »"));
}

DatabaseReader DataFolder::reader() const
{
    return [file = m_file](const Task& task) {
        try {
            const auto sql = openForReading(file);
            const Transaction transaction(*sql, Access::Read);
            task(*sql);
        } catch (const DatabaseError& failure) {
            throw errorFor(failure, Access::Read);
        }
    };
}

void DataFolder::write(const Task& task)
{
    try {
        if (!m_sql || m_file.isSetAside())
            m_sql = openForWriting(m_file);
        Transaction transaction(*m_sql, Access::Write);
        versionOf(*m_sql);
        task(*m_sql);
        transaction.commit();
        WriteAheadLog(*m_sql, m_file.path()).checkpointIfOver(32 * Files::megabyte);
    } catch (const DatabaseError& failure) {
        throw errorFor(m_file.diagnose(failure), Access::Write);
    }
}

} // namespace recre::storage
