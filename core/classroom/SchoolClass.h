#pragma once

#include "core/revisions/ItemIndex.h"
#include "core/storage/DataFolder.h"

namespace recre {

/// A named class, with its pupils who are not in the trash.
struct SchoolClass {
    /// One of the class's ids.
    QString id;
    QString name;
    std::vector<ProfileId> pupils;

    /// The classes that have pupils, by name. The second form throws a UserError.
    static std::vector<SchoolClass> all(const ItemIndex& index);
    static std::vector<SchoolClass> all(const QString& dataFolder, const storage::DatabaseReader& database);

    /// Whether any class has pupils. Quick where no class was ever made. Throws a UserError.
    static bool exists(const QString& dataFolder, const storage::DatabaseReader& database);

    /// Removes the class's pupils from every computer, even those who were deleted here.
    void removeEverywhere(ItemIndex& index) const;
};

} // namespace recre
