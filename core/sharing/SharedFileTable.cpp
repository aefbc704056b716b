#include "core/sharing/SharedFileTable.h"

#include "core/revisions/LocalItem.h"

namespace recre::sharing::known_files {

using namespace storage;

std::vector<Row> all(Connection& sql)
{
    std::vector<Row> found;
    for (Rows rows = sql.run("SELECT id, name, own, stamp, seen_at, profiles FROM shared_files"); rows.next();) {
        Row row{rows.id<SharedFileId>(), SharedFile::fromName(rows.text()).value_or(SharedFile{}), rows.flag(),
                rows.text(), utcTime(rows.bigInteger())};
        for (const QString& profile : rows.text().split(' ', Qt::SkipEmptyParts))
            row.profiles.push_back(ProfileId{profile.toLongLong()});
        found.push_back(row);
    }
    return found;
}

Row add(Connection& sql, Row row)
{
    QStringList profiles;
    for (const ProfileId profile : row.profiles)
        profiles << placeOf(profile);
    row.id =
        SharedFileId{sql.run("REPLACE INTO shared_files (name, own, stamp, seen_at, profiles) VALUES (?, ?, '', ?, ?)",
                             {row.file.name(), row.isOwn, row.seenAt.toMSecsSinceEpoch(), profiles.join(' ')})
                         .insertedId()};
    return row;
}

void setStamp(Connection& sql, SharedFileId id, const QString& stamp)
{
    sql.run("UPDATE shared_files SET stamp = ? WHERE id = ?", {stamp, id});
}

void release(Connection& sql, SharedFileId id)
{
    sql.run("UPDATE results SET shared_file = NULL WHERE shared_file = ?", {id});
    sql.run("UPDATE shared_files SET stamp = '' WHERE id = ? AND stamp != ''", {id});
}

void remove(Connection& sql, SharedFileId id)
{
    release(sql, id);
    sql.run("DELETE FROM shared_files WHERE id = ?", {id});
}

} // namespace recre::sharing::known_files
