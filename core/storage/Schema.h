#pragma once

#include "core/storage/Connection.h"

#include <functional>
#include <span>

namespace recre::storage {

/// Takes a database from one version to the next.
using Migration = std::function<void(Connection&)>;

/// Every step since the empty database: their number is the present version. A released step never changes.
std::span<const Migration> migrations();

/// SQLite's own table of counters comes last, as filling the others changes it.
QStringList tablesOf(Connection& sql);
QStringList columnsOf(Connection& sql, const QString& table);

/// Throws a Failure if it is above `latest`.
std::size_t versionOf(Connection& sql, std::size_t latest = migrations().size());

/// Runs the steps that the database lacks, all of them or none.
void migrate(Connection& sql, std::span<const Migration> steps = migrations());

} // namespace recre::storage
