#pragma once

#include "core/database/Connection.h"
#include "core/play/Progress.h"

#include <functional>
#include <span>

namespace recre::storage {

/// Takes a database from one schema version to the next. core/database cannot include the games, so a change to a
/// game's rules cannot change a migration.
using Migration = std::function<void(Connection&, const Progress&)>;

/// All the migrations, in order. Their count is the current schema version. Never change a released migration.
std::span<const Migration> migrations();

/// The names of the tables. `sqlite_sequence` comes last, because filling the other tables changes it.
QStringList tablesOf(Connection& sql);
QStringList columnsOf(Connection& sql, const QString& table);

/// The database's schema version. Throws a DatabaseError if the version is above `latest`.
std::size_t versionOf(Connection& sql, std::size_t latest = migrations().size());

/// Runs the missing `steps`, then `finish`, in one transaction. Does nothing if the database is up to date.
void migrate(Connection& sql, std::span<const Migration> steps, const Progress& progress = {},
             const std::function<void(std::size_t oldVersion)>& finish = {});

} // namespace recre::storage
