#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace recre {

struct ZipEntry {
    QString name;
    QByteArray contents;
    /// False for what is compressed already, such as a photo.
    bool isCompressed = true;
};

/// An archive of these entries, in that order. It holds no date, so the same entries give the same bytes.
QByteArray zipped(const std::vector<ZipEntry>& entries);

} // namespace recre
