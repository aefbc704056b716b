#pragma once

#include <QBuffer>
#include <QCoreApplication>
#include <QMap>
#include <QStringList>

#include <functional>
#include <memory>

namespace recre {

/// A zip archive held in memory. Nothing is unpacked until it is asked for. Failures are thrown as a UserError.
class ZipReader {
    Q_DECLARE_TR_FUNCTIONS(ZipReader)

public:
    static constexpr int maxEntries = 50'000;

    /// By its first bytes, so also if it is cut.
    static bool isZip(const QByteArray& bytes) { return bytes.startsWith("PK\x03\x04"); }

    explicit ZipReader(const QByteArray& bytes);

    /// Sorted. They are the archive's own, and may be anything: never make a path of one unchecked.
    QStringList names() const { return m_entries.keys(); }
    bool contains(const QString& name) const { return m_entries.contains(name); }
    /// Once unpacked, as the archive declares it. read() never gives more.
    quint64 sizeOf(const QString& name) const { return m_entries.value(name).size; }
    /// Refuses an entry that is missing, damaged or over `maxMegabytes`, without unpacking past that.
    QByteArray read(const QString& name, int maxMegabytes);
    /// The same, a piece at a time. Damage may show only after the last piece.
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
