#pragma once

#include "core/cartable/Cartable.h"
#include "core/cartable/Report.h"
#include "core/storage/DataFolder.h"

namespace recre::cartable {

/// What merge() would do. It changes nothing. Both throw a UserError.
Report preview(const Cartable& cartable, const QString& dataFolder, const storage::Reader& database,
               const Progress& progress = {});

/// Adds all that the folder lacks. A large cartable goes in by short transactions, between which windows can write; if
/// it is stopped, the folder is sound and merging it again adds the rest. For `samePeople`, see matchProfiles().
Report merge(const Cartable& cartable, const QString& dataFolder, const std::set<int>& samePeople = {},
             const Progress& progress = {});

} // namespace recre::cartable
