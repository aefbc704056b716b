#pragma once

#include <QStringList>

#include <functional>

namespace recre::sharing {

/// A data folder's file `sharing.json`: its shared folder, and the name under which it writes there.
struct SharingSettings {
    /// Empty if nothing is shared.
    QString folder;
    /// See SharedFile::computer. Empty until the first exchange.
    QString computer;
    /// The last files that this computer deleted from the shared folder. A synchronising program may bring one back.
    QStringList deletedFiles;

    static SharingSettings read(const QString& dataFolder);
    /// Reads, changes and writes the file, from any thread. Throws a UserError.
    static void update(const QString& dataFolder, const std::function<void(SharingSettings&)>& change);
    /// A new value for `computer`, from this computer's own name.
    static QString newComputer();
};

} // namespace recre::sharing
