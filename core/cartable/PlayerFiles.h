#pragma once

#include "core/cartable/PlayerData.h"
#include "core/play/Progress.h"
#include "core/zip/ZipReader.h"
#include "core/zip/ZipWriter.h"

namespace recre::cartable {

/// Reads and writes PlayerData as the `.jsonl` entries of a cartable, one JSON object per line. Used by Archive.
class PlayerFiles {
    Q_DECLARE_TR_FUNCTIONS(PlayerFiles)

public:
    static constexpr int maxPeople = 1000;
    static constexpr int maxFinished = 250'000;
    static constexpr int maxSeenDeals = 500'000;
    /// The line limit of each entry that has no limit of its own above.
    static constexpr int maxLines = 20'000;

    static QStringList names();
    /// Entries that would be empty are left out. `results` runs first, so it may add variants and materials to `data`.
    static void write(ZipWriter& zip, const PlayerData& data, const ResultSource& results);
    /// Reads and validates all entries, including every index, and counts the results of the finished games. Like
    /// readResults(), throws a UserError that names the entry and the line.
    static PlayerData read(ZipReader& zip, int version, const Progress& progress);
    static void readResults(ZipReader& zip, int version, const PlayerData& data, const ResultSink& sink);
};

} // namespace recre::cartable
