#pragma once

#include <QBuffer>

#include <memory>
#include <vector>

namespace recre {

struct ZipEntry {
    QString name;
    QByteArray contents;
    /// False for what is compressed already, such as a photo.
    bool isCompressed = true;
};

/// Builds a zip archive in memory. It holds no date, so the same entries give the same bytes. Failures are thrown as a
/// UserError.
class ZipWriter {
public:
    ZipWriter();

    void add(const ZipEntry& entry);
    /// Adds to the end of the last entry, so that a large one need not be held whole.
    void append(const QByteArray& contents);
    /// Returns the archive. Nothing can be added afterwards.
    QByteArray finish();

private:
    QBuffer m_buffer;
    std::unique_ptr<void, int (*)(void*)> m_zip;
};

/// An archive of these entries, in that order.
QByteArray zipped(const std::vector<ZipEntry>& entries);

} // namespace recre
