#pragma once

#include <QString>

namespace recre::storage {

/// How SQLite keeps a transaction whole.
enum class Journal : std::uint8_t {
    /// Quicker, but it works through shared memory, so never between computers.
    WriteAhead,
    Rollback
};

/// From what QStorageInfo says of a volume. One that is not known to be local is taken for a network share.
Journal journalFor(const QByteArray& fileSystemType, const QByteArray& device);
Journal journalOf(const QString& folder);

} // namespace recre::storage
