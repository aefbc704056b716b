#pragma once

#include "core/database/Connection.h"
#include "core/storage/Results.h"

#include <QCoreApplication>

namespace recre::storage {

/// Copies all that can still be read of a damaged database.
class Salvage {
    Q_DECLARE_TR_FUNCTIONS(Salvage)

public:
    /// Whether SQLite finds a fault in it, or a table or a column of its version is missing.
    static bool isDamaged(Connection& sql);

    /// Fills `target`, which is empty, at the present version. `source` may be null. The `known` profiles give their
    /// names to those whose own cannot be read. Returns a sentence on what was lost.
    static QString run(Connection* source, Connection& target, const std::vector<Profile>& known);
};

} // namespace recre::storage
