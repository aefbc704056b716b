#include "core/zip/BufferIo.h"

#include <QBuffer>

namespace recre {
namespace {

QBuffer& bufferAt(void* stream)
{
    return *static_cast<QBuffer*>(stream);
}

long seekBuffer(void* /*opaque*/, void* stream, ZPOS64_T offset, int origin)
{
    QBuffer& buffer = bufferAt(stream);
    const qint64 base = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                        : origin == ZLIB_FILEFUNC_SEEK_CUR ? buffer.pos()
                                                           : buffer.size();
    const bool isInside = offset <= static_cast<ZPOS64_T>(buffer.size() - base);
    return isInside && buffer.seek(base + static_cast<qint64>(offset)) ? 0 : -1;
}

} // namespace

zlib_filefunc64_def bufferIo()
{
    return {
        .zopen64_file = [](void*, const void* buffer, int) { return const_cast<void*>(buffer); },
        .zread_file =
            [](void*, void* stream, void* data, uLong size) {
                return static_cast<uLong>(bufferAt(stream).read(static_cast<char*>(data), static_cast<qint64>(size)));
            },
        .zwrite_file =
            [](void*, void* stream, const void* data, uLong size) {
                return static_cast<uLong>(
                    bufferAt(stream).write(static_cast<const char*>(data), static_cast<qint64>(size)));
            },
        .ztell64_file = [](void*, void* stream) { return static_cast<ZPOS64_T>(bufferAt(stream).pos()); },
        .zseek64_file = seekBuffer,
        .zclose_file = [](void*, void*) { return 0; },
        // minizip calls this only after a short read. MergeReport an error, or minizip would pad the data with zeros.
        .zerror_file = [](void*, void*) { return 1; },
        .opaque = nullptr};
}

} // namespace recre
