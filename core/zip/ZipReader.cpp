#include "core/zip/ZipReader.h"

#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "core/zip/BufferIo.h"

#include <minizip/unzip.h>

#include <array>

namespace recre {
namespace {

void requireWhole(bool isWhole)
{
    if (!isWhole)
        throw UserError(ZipReader::tr("le fichier est tronqué ou abîmé"));
}

} // namespace

ZipReader::ZipReader(const QByteArray& bytes) : m_zip(nullptr, unzClose)
{
    // minizip-ng would open what is left of a cut archive. A whole one ends with this record and a comment.
    constexpr qsizetype longestEnd = 22 + 0xFFFF;
    requireWhole(bytes.right(longestEnd).contains("PK\5\6"));
    m_buffer.setData(bytes);
    m_buffer.open(QIODevice::ReadOnly);
    zlib_filefunc64_def io = bufferIo();
    m_zip.reset(unzOpen2_64(&m_buffer, &io));
    unz_global_info64 archive{};
    requireWhole(m_zip && unzGetGlobalInfo64(m_zip.get(), &archive) == UNZ_OK);
    if (archive.number_entry > maxEntries)
        throw UserError(tr("l’archive dépasse la limite de %1 fichiers").arg(maxEntries));

    for (ZPOS64_T i = 0; i < archive.number_entry; ++i) {
        unz_file_info64 info{};
        std::array<char, 1024> name{};
        requireWhole((i == 0 ? unzGoToFirstFile(m_zip.get()) : unzGoToNextFile(m_zip.get())) == UNZ_OK &&
                     unzGetCurrentFileInfo64(m_zip.get(), &info, name.data(), name.size() - 1, nullptr, 0, nullptr,
                                             0) == UNZ_OK);
        m_entries[QString::fromUtf8(name.data())] = {static_cast<quint64>(unzGetOffset64(m_zip.get())),
                                                     info.uncompressed_size, (info.flag & 1) != 0};
    }
}

QByteArray ZipReader::read(const QString& name, int maxMegabytes)
{
    QByteArray contents;
    read(name, maxMegabytes, [&](const QByteArray& piece) {
        contents.reserve(static_cast<qsizetype>(sizeOf(name)));
        contents += piece;
    });
    return contents;
}

void ZipReader::read(const QString& name, int maxMegabytes, const std::function<void(const QByteArray&)>& takePiece)
{
    if (!contains(name))
        throw UserError(tr("il manque « %1 » dans l’archive").arg(name));
    const Entry entry = m_entries.value(name);
    if (entry.isEncrypted)
        throw UserError(tr("le fichier est protégé par un mot de passe"));
    if (entry.size > static_cast<quint64>(maxMegabytes * Files::megabyte))
        throw UserError(tr("une fois décompressé, « %2 » dépasse la limite de %1 Mo").arg(maxMegabytes).arg(name));

    requireWhole(unzSetOffset64(m_zip.get(), entry.offset) == UNZ_OK && unzOpenCurrentFile(m_zip.get()) == UNZ_OK);
    for (auto left = static_cast<qint64>(entry.size); left > 0; left -= Files::megabyte) {
        QByteArray piece(std::min(left, Files::megabyte), Qt::Uninitialized);
        requireWhole(unzReadCurrentFile(m_zip.get(), piece.data(), static_cast<unsigned>(piece.size())) ==
                     piece.size());
        takePiece(piece);
    }
    // Closing the entry verifies its checksum.
    requireWhole(unzCloseCurrentFile(m_zip.get()) == UNZ_OK);
}

} // namespace recre
