#pragma once

#include <QString>

namespace recre::sharing {

/// A data folder's file `sharing.json`: its shared folder, and the name under which it writes there.
struct SharingSettings {
    /// Empty if nothing is shared.
    QString folder;
    /// See SharedFile::computer. Empty until the first exchange.
    QString computer;

    static SharingSettings read(const QString& dataFolder);
    /// Throws a UserError.
    void write(const QString& dataFolder) const;
    /// A new value for `computer`, from this computer's own name.
    static QString newComputer();
};

} // namespace recre::sharing
