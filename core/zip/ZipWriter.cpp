#include "core/zip/ZipWriter.h"

#include "core/play/Refusal.h"
#include "core/zip/BufferIo.h"

#include <QBuffer>
#include <QCoreApplication>

#include <minizip/zip.h>

#include <algorithm>

namespace recre {
namespace {

bool addEntry(zipFile zip, const ZipEntry& entry)
{
    constexpr uLong utf8Name = 1 << 11;
    zip_fileinfo info{};
    info.tmz_date.tm_mday = 1;
    return zipOpenNewFileInZip4(zip, entry.name.toUtf8().constData(), &info, nullptr, 0, nullptr, 0, nullptr,
                                entry.isCompressed ? Z_DEFLATED : 0, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS,
                                DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0, 0, utf8Name) == ZIP_OK &&
           zipWriteInFileInZip(zip, entry.contents.constData(), static_cast<unsigned>(entry.contents.size())) ==
               ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
}

} // namespace

QByteArray zipped(const std::vector<ZipEntry>& entries)
{
    QBuffer buffer;
    buffer.open(QIODevice::ReadWrite);
    zlib_filefunc64_def io = bufferIo();
    zipFile zip = zipOpen2_64(&buffer, APPEND_STATUS_CREATE, nullptr, &io);
    const bool isFilled = std::ranges::all_of(entries, [zip](const ZipEntry& entry) { return addEntry(zip, entry); });
    if (zipClose(zip, nullptr) != ZIP_OK || !isFilled)
        throw Refusal(QCoreApplication::translate("ZipWriter", "l’archive n’a pas pu être créée"));
    return buffer.data();
}

} // namespace recre
