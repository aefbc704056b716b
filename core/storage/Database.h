#pragma once

#include "core/storage/DatabaseFile.h"
#include "core/storage/Results.h"

#include <QCoreApplication>
#include <QSet>

#include <functional>

namespace recre::storage {

using Task = std::function<void(Connection&)>;
using Teller = std::function<void(const QString& message)>;

/// A database that carries on whatever happens: with what can be salvaged if its file is damaged, and in memory if the
/// disk cannot be used. It opens at its first task.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    enum class Outcome : std::uint8_t { Over, Locked };

    Database(const QString& folder, Teller teller);

    /// Runs the task in a transaction, again from its start after a recovery. The player is told of a Refusal that it
    /// throws. `Locked` means that another process is in the way, and that nothing was done.
    Outcome run(Access access, const Task& task);
    /// Makes what is committed proof against a power cut. It already is against the end of the process.
    void sync();
    /// Goes on in memory, for a lock that is never released.
    void giveUpWaiting();

private:
    enum class Place : std::uint8_t { Disk, Memory, Nowhere };
    enum class Remedy : std::uint8_t { TryAgain, Wait, GiveUp };

    void open();
    void transact(Access access, const Task& task);
    Remedy recover(const Failure& failure);
    Remedy salvage();
    void leaveDisk(Failure::Kind kind);
    /// With %1 for the folder.
    static QString explanation(Failure::Kind kind);
    void tellSetAside(const QString& report);
    void tellOnce(const QString& message);

    DatabaseFile m_file;
    Teller m_teller;
    QSet<QString> m_told;
    Place m_place = Place::Disk;
    std::unique_ptr<Connection> m_sql;
    bool m_isReady = false;
    bool m_hasSalvaged = false;
    /// As last seen. A database that has lost its own takes them over, so that the ids which the window holds stay
    /// good.
    std::vector<Profile> m_profiles;
};

} // namespace recre::storage
