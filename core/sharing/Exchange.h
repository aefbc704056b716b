#pragma once

#include "core/cartable/MergeReport.h"
#include "core/play/Progress.h"
#include "core/sharing/SharedFolder.h"

namespace recre::sharing {

struct ExchangeReport {
    /// All that came in. Its items are in `others`.
    cartable::MergeReport merged;
    /// A sentence for each file that could not be read. It is tried again at the next exchange.
    QStringList skipped;
    /// Why this computer's files could not be written, as a sentence. What came in is kept.
    QString problem;
};

/// One exchange with the shared folder, on any thread: merges the files that have not been read yet, then writes what
/// the folder lacks. Throws a UserError if the folder or the database cannot be used. `progress` may throw to stop it.
ExchangeReport exchange(const QString& dataFolder, const SharedFolder& shared, QDate today = QDate::currentDate(),
                        const Progress& progress = {});

} // namespace recre::sharing
