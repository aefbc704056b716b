#pragma once

#include "core/sharing/SharedFolder.h"
#include "core/storage/ResultTable.h"

/// SQL helpers for the table `shared_files`: what this computer knows of the files in the shared folder.
namespace recre::sharing::known_files {

struct Row {
    storage::SharedFileId id{};
    SharedFile file;
    /// Whether this data folder wrote the file. A computer deletes no other, even one under its own name.
    bool isOwn = false;
    /// The SharedFile::stamp() of the file as it was merged or written. Empty for a file still to be read.
    QString stamp;
    /// When the file appeared, by this computer's clock.
    QDateTime seenAt;
    /// For an own file of results: the profiles that it names.
    std::vector<ProfileId> profiles;
};

std::vector<Row> all(storage::Connection& sql);
/// Adds a row with an empty stamp, or replaces the one of that file, and returns it with its id.
Row add(storage::Connection& sql, Row row);
void setStamp(storage::Connection& sql, storage::SharedFileId id, const QString& stamp);
/// Notes that the file's results are no longer known to be in the folder, and that the file must be read again.
void release(storage::Connection& sql, storage::SharedFileId id);
void remove(storage::Connection& sql, storage::SharedFileId id);

} // namespace recre::sharing::known_files
