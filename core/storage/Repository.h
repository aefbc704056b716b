#pragma once

#include "core/storage/SaveStatus.h"

#include <QCoreApplication>

namespace recre {

namespace storage {
class Connection;
class DatabaseWorker;
} // namespace storage

/// The base of the classes that each store one subject, and that Storage hands out.
///
/// A function that changes something returns at once, and its write is kept until the disk takes it. A function that
/// reads sees every earlier change, or throws a ReadError. Static functions run inside the caller's own transaction.
class Repository {
public:
    explicit Repository(storage::DatabaseWorker& worker) : m_worker(worker) {}

protected:
    storage::DatabaseWorker& m_worker;
};

} // namespace recre
