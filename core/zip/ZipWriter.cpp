#include "core/zip/ZipWriter.h"

#include "core/play/UserError.h"
#include "core/zip/BufferIo.h"

#include <QBuffer>
#include <QCoreApplication>

#include <minizip/zip.h>

#include <algorithm>

namespace recre {
namespace {

void requireOk(int status)
{
    if (status != ZIP_OK)
        throw UserError(QCoreApplication::translate("ZipWriter", "l’archive n’a pas pu être créée"));
}

int closeZip(void* zip)
{
    return zipClose(zip, nullptr);
}

} // namespace

ZipWriter::ZipWriter() : m_zip(nullptr, closeZip)
{
    m_buffer.open(QIODevice::ReadWrite);
    zlib_filefunc64_def io = bufferIo();
    m_zip.reset(zipOpen2_64(&m_buffer, APPEND_STATUS_CREATE, nullptr, &io));
}

void ZipWriter::add(const ZipEntry& entry)
{
    constexpr unsigned utf8Name = 1 << 11;
    // On game results, higher compression levels take twice as long and save only a fifth of the size.
    constexpr int level = 3;
    zip_fileinfo info{};
    info.tmz_date.tm_mday = 1;
    // Opening an entry closes the previous entry.
    requireOk(zipOpenNewFileInZip4(m_zip.get(), entry.name.toUtf8().constData(), &info, nullptr, 0, nullptr, 0, nullptr,
                                   entry.isCompressed ? Z_DEFLATED : 0, level, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                                   Z_DEFAULT_STRATEGY, nullptr, 0, 0, utf8Name));
    append(entry.contents);
}

void ZipWriter::append(const QByteArray& contents)
{
    requireOk(zipWriteInFileInZip(m_zip.get(), contents.constData(), static_cast<unsigned>(contents.size())));
}

QByteArray ZipWriter::finish()
{
    requireOk(closeZip(m_zip.release()));
    return m_buffer.data();
}

QByteArray zipped(const std::vector<ZipEntry>& entries)
{
    ZipWriter zip;
    for (const ZipEntry& entry : entries)
        zip.add(entry);
    return zip.finish();
}

} // namespace recre
