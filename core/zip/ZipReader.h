#pragma once

#include <QBuffer>
#include <QCoreApplication>
#include <QMap>
#include <QStringList>

#include <functional>
#include <memory>

namespace recre {

/// Reads a cartable or spreadsheet zip in memory, unpacking entries on demand. Failures are thrown as a UserError.
class ZipReader {
    Q_DECLARE_TR_FUNCTIONS(ZipReader)

public:
    static constexpr int maxEntries = 50'000;

    /// Checks only the first bytes, so a truncated zip is recognised too.
    static bool isZip(const QByteArray& bytes) { return bytes.startsWith("PK\x03\x04"); }

    explicit ZipReader(const QByteArray& bytes);

    /// The entry names, sorted. They are untrusted input: never use a name as a path without checking it.
    QStringList names() const { return m_entries.keys(); }
    bool contains(const QString& name) const { return m_entries.contains(name); }
    /// The entry's unpacked size as the archive declares it. read() never returns more.
    quint64 sizeOf(const QString& name) const { return m_entries.value(name).size; }
    /// Unpacks an entry. Throws if the entry is missing, damaged or larger than `maxMegabytes`.
    QByteArray read(const QString& name, int maxMegabytes);
    /// Unpacks an entry one piece at a time. Damage may be detected only after the last piece.
    void read(const QString& name, int maxMegabytes, const std::function<void(const QByteArray&)>& takePiece);

private:
    struct Entry {
        quint64 offset = 0;
        quint64 size = 0;
        bool isEncrypted = false;
    };

    QBuffer m_buffer;
    std::unique_ptr<void, int (*)(void*)> m_zip;
    QMap<QString, Entry> m_entries;
};

} // namespace recre
