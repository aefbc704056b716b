#include "core/storage/Journal.h"

#include <QStorageInfo>

namespace recre::storage {

Journal journalFor(const QByteArray& fileSystemType, const QByteArray& device)
{
    static const QByteArrayList local{"apfs", "bcachefs", "btrfs",   "ext2", "ext3",  "ext4", "f2fs",
                                      "hfs",  "ntfs",     "overlay", "refs", "tmpfs", "xfs",  "zfs"};
    // Windows gives the type of the server's disk, and a device such as \\server\share; its own start with \\?.
    const bool isRemote = device.startsWith(R"(\\)") && !device.startsWith(R"(\\?\Volume)");
    return local.contains(fileSystemType.toLower()) && !isRemote ? Journal::WriteAhead : Journal::Rollback;
}

Journal journalOf(const QString& folder)
{
    const QStorageInfo volume(folder);
    return journalFor(volume.fileSystemType(), volume.device());
}

} // namespace recre::storage
