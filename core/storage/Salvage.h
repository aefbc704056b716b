#pragma once

#include "core/database/Connection.h"
#include "core/storage/Results.h"

#include <QCoreApplication>

namespace recre::storage {

/// Detects a damaged database and copies its readable data to a new database. Used by DatabaseFile.
class Salvage {
    Q_DECLARE_TR_FUNCTIONS(Salvage)

public:
    /// Whether SQLite's integrity check fails, or a table or column of the database's schema version is missing.
    static bool isDamaged(Connection& sql);

    /// Copies `source`, which may be null, into the empty `target` at the current schema. The `known` profiles replace
    /// profiles that cannot be read. Returns a sentence on what was lost.
    static QString run(Connection* source, Connection& target, const std::vector<Profile>& known);
};

} // namespace recre::storage
