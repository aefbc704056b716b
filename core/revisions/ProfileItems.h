#pragma once

#include "core/revisions/ItemIndex.h"
#include "core/storage/Results.h"

namespace recre {

/// Keeps the table `profiles` and the profiles of an ItemIndex in step. Used by ItemIndex alone.
class ProfileItems {
public:
    explicit ProfileItems(storage::Connection& sql) : m_sql(sql) {}

    /// Adds the profiles that the index lacks, and makes a revision of what has changed in the others.
    void noteEdits(ItemIndex& index) const;
    /// Adds, changes, joins, restores and trashes profiles as the index says.
    void store(ItemIndex& index, QDate today) const;

    /// Sets every property of a profile but its name.
    static void setLook(VersionedItem& item, const Profile& profile);
    static Profile profileOf(const LocalItem& item);

private:
    /// A new id, or that of an unused default profile of the same name, which then leaves `placeholders`.
    ProfileId idForNewcomer(const LocalItem& item, std::vector<Profile>& placeholders) const;
    void note(ItemIndex& index, const Profile& profile, Presence presence) const;
    void add(LocalItem& item, ProfileId id) const;

    storage::Connection& m_sql;
};

} // namespace recre
