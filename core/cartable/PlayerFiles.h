#pragma once

#include "core/cartable/PlayerData.h"
#include "core/play/Progress.h"
#include "core/zip/ZipReader.h"
#include "core/zip/ZipWriter.h"

namespace recre::cartable {

/// PlayerData as the entries of a cartable, which hold one JSON object a line.
class PlayerFiles {
    Q_DECLARE_TR_FUNCTIONS(PlayerFiles)

public:
    static constexpr int maxPeople = 1000;
    static constexpr int maxFinished = 250'000;
    static constexpr int maxSeenDeals = 500'000;
    /// For the other files.
    static constexpr int maxLines = 20'000;

    static QStringList names();
    /// Entries that would be empty are left out. `results` runs first, so it may add variants and materials to `data`.
    static void write(ZipWriter& zip, const PlayerData& data, const ResultSource& results);
    /// Checks the finished games too, and counts their results. Every index is good. These two throw a UserError that
    /// names the file and the line.
    static PlayerData read(ZipReader& zip, int version, const Progress& progress);
    static void readResults(ZipReader& zip, int version, const PlayerData& data, const ResultSink& sink);
};

} // namespace recre::cartable
