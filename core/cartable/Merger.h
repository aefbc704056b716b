#pragma once

#include "core/cartable/Cartable.h"
#include "core/cartable/MergeReport.h"
#include "core/storage/DataFolder.h"

namespace recre::cartable {

/// Reports what merge() would do, without changing anything. Like merge(), throws a UserError on failure.
MergeReport preview(const Cartable& cartable, const QString& dataFolder, const storage::DatabaseReader& database,
                    const Progress& progress = {});

/// Adds everything in the cartable that the data folder lacks, in short transactions so that windows can still write.
/// If interrupted, the folder stays valid and merging again adds the rest. For `samePeople`, see matchProfiles().
MergeReport merge(const Cartable& cartable, const QString& dataFolder, const std::set<int>& samePeople = {},
                  const Progress& progress = {});

} // namespace recre::cartable
