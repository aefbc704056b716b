#include "core/storage/JournalMode.h"

#include <QStorageInfo>

namespace recre::storage {

JournalMode journalFor(const QByteArray& fileSystemType, const QByteArray& device)
{
    static const QByteArrayList local{"apfs", "bcachefs", "btrfs",   "ext2", "ext3",  "ext4", "f2fs",
                                      "hfs",  "ntfs",     "overlay", "refs", "tmpfs", "xfs",  "zfs"};
    // For a share, Windows gives the server's file system and a device like \\server\share. Local ones start with \\?.
    const bool isRemote = device.startsWith(R"(\\)") && !device.startsWith(R"(\\?\Volume)");
    return local.contains(fileSystemType.toLower()) && !isRemote ? JournalMode::WriteAhead : JournalMode::Rollback;
}

JournalMode journalOf(const QString& folder)
{
    const QStorageInfo volume(folder);
    return journalFor(volume.fileSystemType(), volume.device());
}

} // namespace recre::storage
