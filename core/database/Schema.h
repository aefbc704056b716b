#pragma once

#include "core/database/Connection.h"
#include "core/play/Progress.h"

#include <functional>
#include <span>

namespace recre::storage {

/// Takes a database from one version to the next. This folder cannot include the games, so no change of their rules can
/// change a migration.
using Migration = std::function<void(Connection&, const Progress&)>;

/// Every step since the empty database: their number is the present version. A released step never changes.
std::span<const Migration> migrations();

/// SQLite's own table of counters comes last, as filling the others changes it.
QStringList tablesOf(Connection& sql);
QStringList columnsOf(Connection& sql, const QString& table);

/// Throws a Failure if it is above `latest`.
std::size_t versionOf(Connection& sql, std::size_t latest = migrations().size());

/// Runs the steps that the database lacks, and then `finish` with the version that it had: all of that, or nothing.
void migrate(Connection& sql, std::span<const Migration> steps, const Progress& progress = {},
             const std::function<void(std::size_t oldVersion)>& finish = {});

} // namespace recre::storage
