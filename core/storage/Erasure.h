#pragma once

#include "core/database/Connection.h"
#include "core/decks/Deck.h"
#include "core/play/Record.h"

namespace recre {

/// Describes a deck or level being erased, so that Erasure can find it in stored games. Made by playedContentOf().
struct ErasedContent {
    QStringList games;
    /// Whether a setup of one of `games` contains the deck or level, or an earlier version of it.
    std::function<bool(const Setup&)> isHeldBy;
    /// Returns the setup without the deck's or level's text. Each `number`, from 1, gives a different variant key.
    std::function<Setup(const Setup&, int number)> anonymised;
    /// The deck's or level's part of a variant key. Empty if another deck or level still uses the same part.
    std::optional<QString> keyPart;
    /// Whether a deck is the erased one, or an earlier version of it. Empty for a level.
    std::function<bool(const Deck&)> isDeck;
    /// A game on the erased level. Empty for a deck.
    std::optional<Setup> levelSetup;
};

namespace storage {

class DatabaseWorker;

/// Erases data permanently, for Storage and ProfileRepository: run() deletes rows, then finish() clears their traces
/// from the files. A marker file exists from before run() until after finish(), so a crash cannot leave traces.
class Erasure {
public:
    /// Creates the marker file and runs `deletion`. Like finish(), throws a UserError instead of queueing the write.
    static void run(DatabaseWorker& worker, const Task& deletion);
    /// Purges the files and removes the markers. Does nothing if no erasure is pending.
    static void finish(DatabaseWorker& worker);

    /// Deletes the games in progress, choices and series that use `content`. Its results lose their replays.
    static void deleteContent(Connection& sql, const ErasedContent& content);
};

} // namespace storage
} // namespace recre
