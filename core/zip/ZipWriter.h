#pragma once

#include <QBuffer>

#include <memory>
#include <vector>

namespace recre {

struct ZipEntry {
    QString name;
    QByteArray contents;
    /// Whether to compress the entry. Use false for data that is already compressed, such as a photo.
    bool isCompressed = true;
};

/// Builds a zip archive in memory, for cartables: call add() for each entry, then finish(). No date is stored, so the
/// same entries give the same bytes. Failures are thrown as a UserError.
class ZipWriter {
public:
    ZipWriter();

    void add(const ZipEntry& entry);
    /// Appends to the last entry, so that a large entry need not be held in memory uncompressed.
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
