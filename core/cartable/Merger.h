#pragma once

#include "core/cartable/Cartable.h"
#include "core/cartable/MergeReport.h"
#include "core/storage/DataFolder.h"

namespace recre::cartable {

/// Reports what merge() would do, without changing anything. Like merge(), throws a UserError on failure.
MergeReport preview(const Cartable& cartable, const QString& dataFolder, const storage::DatabaseReader& database,
                    const MergeOptions& options = {}, const Progress& progress = {});

/// Merges the cartable into the data folder, in short transactions so that windows can still write. If interrupted, the
/// folder stays valid and merging again does the rest.
MergeReport merge(const Cartable& cartable, const QString& dataFolder, const MergeOptions& options = {},
                  const Progress& progress = {});

} // namespace recre::cartable
