#pragma once

#include "core/storage/WriteStatus.h"

#include <QCoreApplication>

namespace recre {

namespace storage {
class Connection;
class DatabaseWorker;
} // namespace storage

/// The base class of the repositories that Storage provides, each of which stores one kind of data.
///
/// A function that writes returns at once, and the write stays queued until it reaches the disk. A function that reads
/// sees every earlier write, or throws a ReadError. Static functions run inside the caller's own transaction.
class Repository {
public:
    explicit Repository(storage::DatabaseWorker& worker) : m_worker(worker) {}

protected:
    storage::DatabaseWorker& m_worker;
};

} // namespace recre
