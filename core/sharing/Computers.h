#pragma once

#include "core/sharing/SharedFolder.h"
#include "core/storage/DataFolder.h"

namespace recre::sharing {

/// A computer that writes in the shared folder, as of the last exchange.
struct Computer {
    /// See SharedFile::computer.
    QString id;
    /// The computer's own name, with a few digits of its id if another has the same.
    QString name;
    bool isThisOne = false;
    QDateTime lastHeard;
};

/// This computer first, then the others by name. Like forgetComputer(), throws a UserError.
std::vector<Computer> listComputers(const storage::DatabaseReader& database);
/// Deletes a computer's files, except those that have come since the last exchange. The next exchange writes again what
/// they held.
void forgetComputer(const SharedFolder& shared, const QString& id, const storage::DatabaseReader& database);

} // namespace recre::sharing
