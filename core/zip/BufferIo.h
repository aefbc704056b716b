#pragma once

#include <minizip/ioapi.h>

namespace recre {

/// Lets minizip work in memory: what it takes for a path is the address of an open QBuffer.
zlib_filefunc64_def bufferIo();

} // namespace recre
