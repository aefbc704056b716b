#pragma once

#include <QCoreApplication>

#include <functional>

namespace recre::storage {

class Connection;

/// One piece of work on the database of a data folder, which windows may be using. Unlike Storage it never goes on in
/// memory: a failure is thrown as a Refusal.
class Folder {
    Q_DECLARE_TR_FUNCTIONS(Folder)

public:
    using Work = std::function<void(Connection&)>;

    static bool hasDatabase(const QString& folder);
    static void requireDatabase(const QString& folder);
    /// On a copy in memory, which is empty if the folder has no database. The folder is left as it is.
    static void tryOut(const QString& folder, const Work& work);
    /// In one transaction. The database is created or migrated if need be.
    static void change(const QString& folder, const Work& work);
};

} // namespace recre::storage
