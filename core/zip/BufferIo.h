#pragma once

// minizip-ng needs the types of zlib to be declared first.
#include <zlib.h>

#include <minizip/ioapi.h>

namespace recre {

/// Lets minizip work in memory: what it takes for a path is the address of an open QBuffer.
zlib_filefunc64_def bufferIo();

} // namespace recre
