#pragma once

#include <QString>

namespace recre::storage {

/// SQLite's journal mode, which makes transactions atomic.
enum class JournalMode : std::uint8_t {
    /// Faster, but relies on shared memory, so it is unsafe on a folder shared between computers.
    WriteAhead,
    Rollback
};

/// Chooses the mode from a volume's QStorageInfo. A volume not known to be local is treated as a network share.
JournalMode journalFor(const QByteArray& fileSystemType, const QByteArray& device);
JournalMode journalOf(const QString& folder);

} // namespace recre::storage
