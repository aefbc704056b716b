#pragma once

#include "core/database/Connection.h"
#include "core/play/Record.h"

namespace recre {

/// A deck or a level that is being erased, as the stored games hold it.
struct ErasedContent {
    QString game;
    /// Whether a setup of that game holds it, or an earlier version of it.
    std::function<bool(const Setup&)> isHeldBy;
    /// The same setup with none of its words. Each `number`, from 1, gives another variant key.
    std::function<Setup(const Setup&, int number)> anonymised;
    /// What it adds to a variant's key, unless another deck or level still goes by that.
    std::optional<QString> keyPart;
};

namespace storage {

class DatabaseWorker;

/// Erases for good, in two steps: run() deletes rows, and finish() removes what the files still hold of them. A mark in
/// the data folder stands from before the first to after the second, so that a kill cannot leave the work half done.
class Erasure {
public:
    /// Both throw a UserError rather than wait for the disk.
    static void run(DatabaseWorker& worker, const Task& deletion);
    /// Does nothing if no erasure is marked.
    static void finish(DatabaseWorker& worker);

    /// Deletes the games in progress, choices and series on that content. Its results lose their replay.
    static void deleteContent(Connection& sql, const ErasedContent& content);
};

} // namespace storage
} // namespace recre
